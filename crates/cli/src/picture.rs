//! Reads a puzzle from a PNG, JPEG or WebP file.

use std::io::Cursor;

use hence_core::formats::are_finished;
use hence_core::grid::{Cell, DigitSet, Position};
use hence_core::message;
use hence_core::message::Message;
use hence_picture::{MAX_PIXELS, Picture, Reading, Refusal};
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::output;
use crate::problem::Problem;

/// How many bytes at the start of a file tell a picture from text.
pub const SIGNATURE: u64 = 12;

#[derive(Clone, Copy)]
pub enum Format {
    Png,
    Jpeg,
    WebP,
    Other(&'static str),
}

impl Format {
    pub fn of(start: &[u8]) -> Option<Self> {
        match start {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [0xff, 0xd8, 0xff, ..] => Some(Self::Jpeg),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Self::WebP),
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(Self::Other("GIF")),
            [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => Some(Self::Other("TIFF")),
            [0, _, _, _, b'f', b't', b'y', b'p', ..] => Some(Self::Other("HEIC/AVIF/MP4")),
            _ => None,
        }
    }
}

/// Reads the puzzle, and says on standard error what to check.
pub fn read(format: Format, bytes: &[u8], file: Option<&str>) -> Result<Position, Problem> {
    let picture = match format {
        Format::Png => png(bytes),
        Format::Jpeg => jpeg(bytes),
        Format::WebP => webp(bytes),
        Format::Other(name) => {
            Err(Problem::new("file", &Message::new("cli-picture-type").with("type", name)))
        }
    };
    let reading = picture?.read().map_err(refused)?;
    let position = position_of(&reading);
    let warn = |message: Message| output::warn_of(file, &output::words(&message));
    let doubt = |cell: Cell| match position.digit(cell) {
        Some(digit) => message!("cli-picture-read-as", cell, digit),
        None => message!("cli-picture-read-as-empty", cell),
    };
    let list: Vec<_> = Cell::all().filter(|cell| reading.unsure.contains(&cell.index())).map(doubt).collect();
    if !list.is_empty() {
        warn(message!("cli-picture-unsure", list));
    }
    if !reading.givens_known {
        warn(message!("cli-picture-givens-unknown"));
    }
    Ok(position)
}

fn position_of(reading: &Reading) -> Position {
    let parsed = |line: &str| line.parse::<Position>().expect("a reading has 81 squares");
    let mut position = Position { givens: parsed(&reading.givens).givens, ..parsed(&reading.digits) };
    let marks = reading.candidates.map(|masks| masks.map(DigitSet::from_bits));
    position.candidates = marks.filter(|marks| reading.notes.is_none() && are_finished(&position, marks));
    position
}

fn refused(refusal: Refusal) -> Problem {
    let message = match refusal {
        Refusal::NoGrid => message!("cli-picture-no-grid"),
        Refusal::Size(size) => message!("cli-picture-size", size),
        Refusal::TooLarge => message!("cli-picture-too-large", limit = MAX_PIXELS / 1_000_000),
        _ => return damaged(refusal),
    };
    Problem::new(refusal.code(), &message)
}

/// A decoder's own words name chunks and markers, which help nobody to mend the file.
fn damaged<E>(_cause: E) -> Problem {
    Problem::new("file", &message!("cli-picture-damaged"))
}

/// Refuses a huge picture by its header, before any memory is set aside for it.
fn checked(width: usize, height: usize) -> Result<(usize, usize), Problem> {
    if width.saturating_mul(height) > MAX_PIXELS {
        Err(refused(Refusal::TooLarge))
    } else {
        Ok((width, height))
    }
}

/// Takes grey or RGB samples, with or without alpha.
fn picture((width, height): (usize, usize), samples: &[u8]) -> Result<Picture, Problem> {
    let channels = (samples.len() / (width * height).max(1)).max(1);
    let rgba = samples.chunks_exact(channels).flat_map(|pixel| match *pixel {
        [red, green, blue, alpha] => [red, green, blue, alpha],
        [red, green, blue] => [red, green, blue, 255],
        [grey, alpha] => [grey, grey, grey, alpha],
        _ => [pixel[0], pixel[0], pixel[0], 255],
    });
    Picture::from_rgba(width, height, &rgba.collect::<Vec<_>>()).map_err(refused)
}

fn png(bytes: &[u8]) -> Result<Picture, Problem> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let header = decoder.read_header_info().map_err(damaged)?;
    checked(header.width as usize, header.height as usize)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut samples).map_err(damaged)?;
    picture((frame.width as usize, frame.height as usize), &samples[..frame.buffer_size()])
}

fn jpeg(bytes: &[u8]) -> Result<Picture, Problem> {
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGB);
    let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX).set_strict_mode(false);
    let mut cursor = Cursor::new(bytes);
    let mut decoder = zune_jpeg::JpegDecoder::new_with_options(&mut cursor, options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let size = checked(width, height)?;
    let samples = decoder.decode().map_err(damaged)?;
    // The decoder fills in for a missing end, which would read as empty squares.
    if cursor.position() as usize >= bytes.len() && !bytes.ends_with(&[0xff, 0xd9]) {
        return Err(damaged(()));
    }
    picture(size, &samples)
}

fn webp(bytes: &[u8]) -> Result<Picture, Problem> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let size = checked(width as usize, height as usize)?;
    let mut samples = vec![0; decoder.output_buffer_size().unwrap_or(0)];
    decoder.read_image(&mut samples).map_err(damaged)?;
    picture(size, &samples)
}
