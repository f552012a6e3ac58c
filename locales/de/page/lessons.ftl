teach-rules-title = Die Regeln
teach-rules-why =
    Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block aus neun Feldern jede Ziffer von 1 bis 9 einmal enthält. Für Zeilen, Spalten und Blöcke gilt dieselbe Regel, darum haben sie einen gemeinsamen Namen: Häuser. Zwei Felder im selben Haus sehen einander und können nie dieselbe Ziffer enthalten.
    Ein richtiges Rätsel hat genau eine Lösung, und du musst nie raten. Der einfachste Schritt ist ein Haus mit nur einem leeren Feld: Dorthin gehört die Ziffer, die noch fehlt.
teach-rules-how =
    Suche eine Zeile, eine Spalte oder einen Block mit nur einem leeren Feld.
    Zähle von 1 bis 9, bis du zu der Ziffer kommst, die dort fehlt.
    Trage sie ein und prüfe dann die beiden anderen Häuser dieses Feldes. Auch sie sind jetzt voller.
teach-rules-trap = Eine Ziffer, die passt, muss dort noch lange nicht stehen. Trage sie erst ein, wenn du sagen kannst, warum sie dorthin muss.

teach-hidden-single-title = Scannen
teach-hidden-single-why =
    Jeder Block braucht eine 5. Jede 5, die schon im Gitter steht, sperrt ihre ganze Zeile und Spalte für weitere Fünfen. Streichen diese Linien alle leeren Felder eines Blocks bis auf eines, muss die 5 dorthin, egal wie viele andere Ziffern passen würden.
    Das ist ein Versteckter Einer, und so findet man in den meisten Rätseln die meisten Ziffern. Es funktioniert auch in Zeilen und Spalten.
teach-hidden-single-how =
    Nimm drei Blöcke nebeneinander, ein sogenanntes Band. Finde eine Ziffer, die zwei davon schon haben.
    Im dritten Block bleibt dieser Ziffer nur eine Zeile. Streiche mithilfe der Spalten Felder in dieser Zeile.
    Geh die anderen Bänder durch und dann die Stapel, also je drei Blöcke übereinander.
    Beginne mit den häufigsten Ziffern und verfolge jede, bis sie nichts mehr hergibt.
teach-hidden-single-trap = Zwei Plätze sind nicht einer. Nenne vor dem Eintragen für jedes andere leere Feld des Hauses den Grund, warum es ausscheidet.

teach-naked-single-why =
    Beim Scannen fragst du, wohin eine Ziffer kann. Dreh die Frage jetzt um: Was kann in dieses Feld? Ein Feld sieht zwanzig andere. Stehen darin acht verschiedene Ziffern, bekommt es die neunte.
    Beim Scannen kann dir das entgehen, denn die Ziffer hat vielleicht in jedem Haus des Feldes noch andere Plätze.
teach-naked-single-how =
    Wähle ein Feld, in dem sich gut gefüllte Häuser kreuzen.
    Zähle die Ziffern auf, die seinem vollsten Haus fehlen.
    Lass jede weg, die in seinen beiden anderen Häusern steht. Bleibt eine übrig, trage sie ein.
teach-naked-single-trap = Leicht hört man bei der ersten Ziffer auf, die passt. Zähle ganz bis 9.

teach-pencil-marks-title = Kandidaten eintragen
teach-pencil-marks-why =
    Die Ziffern, die in einem Feld noch stehen könnten, sind seine Kandidaten. Klein hineingeschrieben ersparen sie dir, dasselbe zweimal zu überlegen. Ein Feld mit nur einem Kandidaten ist ein Nackter Einer, und ein Kandidat, der in einem Haus nur einmal vorkommt, ein Versteckter Einer.
    Von hier an setzen die meisten Techniken keine Ziffer. Sie streichen Kandidaten, bis ein Einer auftaucht, und sind daher nur so verlässlich wie deine Einträge.
teach-pencil-marks-how =
    Scanne zuerst: Jede gesetzte Ziffer ist ein Feld weniger, das Kandidaten braucht.
    Notiere beim Scannen eine Ziffer in der Ecke, wo immer ein Block nur zwei Plätze für sie hat.
    Wenn du feststeckst, trage in jedes Feld alle Kandidaten ein. Unter „Extras“ kann Hence das für dich tun.
    Wenn du eine Ziffer setzt, radiere sie in allen Feldern aus, die sie sehen.
teach-pencil-marks-trap = Ein Kandidat zu viel hält dich nur auf. Einer zu wenig kann dich zu einer falschen Ziffer führen.

teach-pointing-why =
    Wo eine Zeile oder Spalte durch einen Block läuft, gehören drei Felder zu beiden. Nennen wir sie einen Streifen. Angenommen, alle Plätze des Blocks für eine Ziffer liegen in einem Streifen. Du weißt nicht, welches Feld sie bekommt, aber in jedem Fall hat die Linie dann ihre Ziffer.
    Also kannst du die Ziffer im Rest der Linie streichen, außerhalb des Blocks.
teach-pointing-how =
    Verfolge eine Ziffer durch ein Band. Sieh in jedem Block nach, in welchen Zeilen sie noch stehen kann.
    Hat ein Block nur eine solche Zeile, streiche die Ziffer in dieser Zeile in den beiden anderen Blöcken.
    Mach dasselbe in den Stapeln, mit den Spalten.
    Die besten Chancen hast du in Bändern, in denen ein Block die Ziffer schon hat.
teach-pointing-trap = Jeder Platz im Block muss auf der Linie liegen. Ein einziger Kandidat daneben lässt die Ziffer entwischen.

teach-claiming-why =
    Das ist Pointing andersherum. Liegen alle Plätze einer Linie für eine Ziffer in einem Block, setzt die Linie die Ziffer in diesen Block. In seinen anderen sechs Feldern kann sie also nicht stehen.
    Sobald ein Band die Ziffer in einem Block hat, treten beide Arten als Zwillinge auf, die dieselben Kandidaten streichen. Du musst nur einen davon entdecken.
teach-claiming-how =
    Wenn du eine Ziffer durch ein Band verfolgst, schau nicht nur in jeden Block, sondern auch jede Zeile entlang.
    Hat eine Zeile die Ziffer nur in einem Block, streiche sie in den beiden anderen Zeilen dieses Blocks.
    Heb dir Claiming nicht bis zuletzt auf: Es kommt etwa so oft vor wie Pointing.
    Taucht kein Einer auf, bleib in der Nähe. Solche Schritte kommen gern zu zweit oder zu dritt.
teach-claiming-trap = Lies die Linie von einem Ende zum anderen. Ein einziger Platz in einem anderen Block macht den Schluss zunichte.

teach-naked-pair-why =
    Zwei Felder eines Hauses können jeweils nur 3 oder 8 sein. Ist das erste die 3, ist das zweite die 8, und umgekehrt. So oder so sind beide Ziffern vergeben.
    Also kann kein anderes Feld dieses Hauses 3 oder 8 sein. Liegt das Paar zugleich in einem Block und auf einer Linie, räumt es in beiden auf.
teach-naked-pair-how =
    Achte nur auf Felder mit zwei Kandidaten.
    Suche für jedes in Zeile, Spalte und Block ein weiteres mit denselben beiden.
    Streiche beide Ziffern im Rest jedes gemeinsamen Hauses.
teach-naked-pair-trap = Beide Felder müssen diese zwei Ziffern haben und sonst nichts. Ein dritter Kandidat lässt einem von ihnen einen Ausweg.

teach-hidden-pair-why =
    In einem Haus hat die 3 nur zwei Plätze, und die 8 hat dieselben zwei. Das Haus braucht beide Ziffern, also füllen sie zusammen beide Felder.
    Alle anderen Kandidaten in diesen zwei Feldern entfallen. Ein Nacktes Paar räumt im Haus ringsum auf, ein Verstecktes Paar bei sich selbst.
teach-hidden-pair-how =
    Finde in einem Haus die Ziffern, die genau zwei Plätze haben.
    Sieh nach, ob zwei davon dieselben zwei Felder haben.
    Mit Ecknotizen geht das leicht: Suche dieselben zwei Notizen in zwei Feldern eines Blocks.
teach-hidden-pair-trap = Zähle die Plätze beider Ziffern im ganzen Haus. Hat eine davon einen dritten, ist nichts entschieden.

teach-naked-triple-why =
    Haben drei Felder eines Hauses zusammen nur drei Ziffern, muss jedes eine davon nehmen. Für den Rest des Hauses sind diese Ziffern dann verloren.
    Kein Feld muss alle drei haben. Felder mit 1 und 2, 2 und 3 sowie 1 und 3 bilden ein Tripel. Vier Felder mit vier Ziffern funktionieren genauso.
teach-naked-triple-how =
    Wähle ein Haus mit mindestens fünf leeren Feldern und übergehe die mit vier oder mehr Kandidaten.
    Nimm zwei Felder, die zusammen drei Ziffern haben.
    Suche ein drittes Feld, das keine neue Ziffer mitbringt.
teach-naked-triple-trap = Zähle die Ziffern aller drei Felder zusammen. Sind es vier, kann eine übrig bleiben, und du weißt nicht, welche.

teach-hidden-triple-why =
    Haben drei Ziffern in einem Haus zusammen nur drei Felder, füllen sie diese, und alle anderen Kandidaten dort entfallen. Eine Ziffer muss nicht in allen dreien vorkommen.
    Die übrigen leeren Felder des Hauses bilden immer eine nackte Gruppe, die dieselben Kandidaten streicht. Suche die kleinere von beiden.
teach-hidden-triple-how =
    Wähle ein Haus mit vielen leeren Feldern. In einem volleren ist die nackte Gruppe leichter zu sehen.
    Zähle die Ziffern auf, die zwei oder drei Plätze haben.
    Suche darunter drei, die sich auf dieselben drei Felder beschränken.
teach-hidden-triple-trap = Dass drei Ziffern oft zusammen auftreten, genügt nicht. Keine darf einen Platz außerhalb der drei Felder haben.

teach-x-wing-why =
    Zwei Zeilen haben je nur zwei Plätze für eine Ziffer, und diese liegen in denselben zwei Spalten. Die Zeilen können nicht beide dieselbe Spalte nutzen, also nehmen sie gegenüberliegende Ecken des Rechtecks.
    Welche Diagonale es auch ist: Beide Spalten bekommen ihre Ziffer aus diesen Zeilen. Im Rest beider Spalten kannst du sie streichen. Zeilen und Spalten können die Rollen tauschen.
teach-x-wing-how =
    Achte nur auf eine Ziffer. Wählst du ein Feld, in dem sie steht, leuchten ihre Kandidaten auf.
    Finde die Zeilen, in denen sie genau zwei Plätze hat, und sieh nach, ob zwei davon dieselben Spalten nutzen.
    Streiche die Ziffer entlang der Spalten. Suche dann noch einmal, ausgehend von den Spalten.
teach-x-wing-trap = Vier Ecken genügen nicht. Die beiden Linien, von denen du ausgehst, dürfen keinen anderen Platz für die Ziffer haben.

teach-links-title = Starke und schwache Verbindungen
teach-links-why =
    Zwei Kandidaten haben eine starke Verbindung (Strong Link), wenn mindestens einer wahr sein muss: Ist der eine falsch, ist der andere wahr. Die einzigen zwei Plätze einer Ziffer in einem Haus sind stark verbunden, ebenso die einzigen zwei Kandidaten eines Feldes. Hence zeichnet solche Verbindungen durchgezogen.
    Zwei Kandidaten haben eine schwache Verbindung (Weak Link), wenn höchstens einer wahr sein kann: Ist der eine wahr, ist der andere falsch. Je zwei Plätze einer Ziffer in einem Haus sind schwach verbunden, ebenso je zwei Kandidaten eines Feldes. Hence zeichnet sie gestrichelt.
    Verknüpfe zwei starke Verbindungen durch eine schwache. Die zwei verknüpften Enden können nicht beide wahr sein, also muss eines der äußeren Enden wahr sein. Ein Kandidat, der beide äußeren Enden sieht, ist falsch. Mit nur einer Ziffer heißt das Turbot Fish, und daraus wächst jede Kette.
teach-links-how =
    Wähle eine Ziffer und finde jedes Haus, das genau zwei Plätze für sie hat.
    Suche zwei solche Verbindungen, bei denen ein Ende der einen ein Ende der anderen sieht.
    Streiche die Ziffer in Feldern, die die beiden anderen Enden sehen.
teach-links-trap = Die einzigen zwei Plätze eines Hauses können auch als schwache Verbindung dienen. Aber zwei von drei Plätzen sind nie eine starke.

teach-skyscraper-why =
    Zwei parallele Linien haben je zwei Plätze für eine Ziffer. Je ein Ende liegt auf derselben Querlinie: Das ist das Fundament des Wolkenkratzers. Die beiden anderen Enden, das Dach, liegen nicht auf gleicher Höhe.
    Im Fundament kann die Ziffer nur einmal stehen, also hat mindestens ein Dachfeld sie. Jedes Feld, das beide Dachfelder sieht, verliert die Ziffer.
teach-skyscraper-how =
    Suche wie nach einem X-Wing und halte inne, wenn nur ein Paar von Enden auf gleicher Höhe liegt.
    Die beiden Dachfelder müssen im selben Band oder Stapel liegen.
    Suche im Block jedes Dachfelds nach Feldern, die mit dem anderen auf einer Linie liegen.
teach-skyscraper-trap = Beide Türme müssen starke Verbindungen sein. Nur entlang des Fundaments darf es weitere Kandidaten geben.

teach-two-string-kite-why =
    Eine Zeile und eine Spalte haben je zwei Plätze für eine Ziffer. Je ein Ende liegt im selben Block, der die beiden Drachenschnüre verknotet.
    In diesem Block kann die Ziffer nur einmal stehen, also hat mindestens ein loses Ende sie. Das Feld, das mit beiden losen Enden auf einer Linie liegt, kann sie nicht haben.
teach-two-string-kite-how =
    Finde für eine Ziffer eine Zeile mit zwei Plätzen und eine Spalte mit zwei Plätzen.
    Prüfe, ob beide ein Ende im selben Block haben, in verschiedenen Feldern.
    Folge den losen Enden bis dorthin, wo sich ihre Linien kreuzen, und streiche dort die Ziffer.
teach-two-string-kite-trap = Der Block darf weitere Plätze für die Ziffer haben, die Zeile und die Spalte aber nicht.

teach-empty-rectangle-why =
    Manchmal liegen alle Plätze eines Blocks für eine Ziffer auf einer Zeile und einer Spalte, wie ein Kreuz oder ein L. Der Block muss den einen oder den anderen Arm nutzen.
    Nimm nun eine starke Verbindung außerhalb des Blocks, deren eines Ende mit einem Arm auf einer Linie liegt. Ist dieses Ende wahr, muss der Block seinen anderen Arm nutzen. Ist es falsch, ist das ferne Ende der Verbindung wahr. Ein Feld, das mit dem anderen Arm und mit dem fernen Ende auf einer Linie liegt, verliert die Ziffer so oder so.
teach-empty-rectangle-how =
    Finde einen Block, in dem eine Zeile und eine Spalte alle Plätze einer Ziffer abdecken.
    Folge einem Arm aus dem Block hinaus, bis er auf das Ende einer quer verlaufenden starken Verbindung trifft.
    Schließe das Rechteck vom fernen Ende der Verbindung zum anderen Arm. Die vierte Ecke verliert die Ziffer.
    Nimm zur Probe an, diese Ecke wäre wahr: Dem Block dürfte dann kein Platz bleiben.
teach-empty-rectangle-trap = In allen vier Feldern des Blocks abseits des Kreuzes muss die Ziffer fehlen, und die äußere Verbindung muss stark sein.

teach-xy-wing-why =
    Ein Feld, Pivot genannt, ist 1 oder 2. Es sieht zwei Zangen: Die eine ist 1 oder 3, die andere 2 oder 3. Ist der Pivot die 1, ist die erste Zange die 3. Ist er die 2, ist es die zweite.
    Eine Zange ist also auf jeden Fall die 3, und jedes Feld, das beide sieht, verliert seine 3. Du hast beide Fälle verfolgt und behalten, worin sie übereinstimmen.
teach-xy-wing-how =
    Nimm der Reihe nach jedes Feld mit zwei Kandidaten als Pivot.
    Finde unter den Feldern mit zwei Kandidaten, die er sieht, zu jeder seiner Ziffern eines, das sie auch hat.
    Ist ihre andere Ziffer dieselbe, streiche sie in Feldern, die beide Zangen sehen.
teach-xy-wing-trap = Alle drei Felder müssen genau zwei Kandidaten haben. Und ein Feld muss die Zangen sehen, nicht den Pivot.

teach-w-wing-why =
    Zwei Felder sind jeweils 4 oder 7, sehen einander aber nicht. Anderswo hat ein Haus nur zwei Plätze für die 4, und jeder davon sieht eines unserer Felder.
    Einer dieser Plätze ist eine 4 und macht das Feld, das er sieht, zur 7. Also verliert jedes Feld, das unsere beiden sieht, seine 7.
    Sind auch die Siebenen verbunden, durch dieselben oder andere Felder, ist der Wing doppelt, und die 4 entfällt ebenfalls. Vier Felder mit demselben Paar, von denen jedes das nächste sieht, sind der einfachste Fall: ein Remote Pair.
teach-w-wing-how =
    Finde zwei Felder mit denselben zwei Kandidaten und ohne gemeinsames Haus.
    Sieh nach, welche der zwei Ziffern Kandidat in einem Feld ist, das beide sieht. Sie willst du streichen.
    Nimm an, in beiden Feldern stünde die andere Ziffer. Hätte dann ein Haus keinen Platz mehr für sie, hast du einen Wing.
teach-w-wing-trap = Die Verbindung in der Mitte muss stark sein. Du streichst die Ziffer, die in der Verbindung nicht vorkommt.

teach-xyz-wing-why =
    Nimm einen XY-Wing und gib dem Pivot auch die gemeinsame Ziffer der Zangen. Der Pivot ist 1, 2 oder 3, eine Zange ist 1 oder 3, die andere 2 oder 3.
    Jetzt kann jedes der drei Felder die 3 sein, und eines muss es sein. Nur ein Feld, das alle drei sieht, verliert seine 3.
teach-xyz-wing-how =
    Beginne bei einem Feld mit drei Kandidaten.
    Finde eine Zange in seinem Block und eine weitere in seiner Zeile oder Spalte, außerhalb des Blocks.
    Sieh dir die zwei anderen Felder an, in denen diese Linie den Block des Pivots kreuzt. Nur sie können alle drei sehen.
teach-xyz-wing-trap = Beide Zangen zu sehen genügt nicht mehr, und kein Feld des Wings darf eine vierte Ziffer haben.

teach-unique-rectangle-why =
    Stell dir vier leere Felder in zwei Zeilen, zwei Spalten und zwei Blöcken vor, in denen am Ende nur 2 und 6 stehen. Du könntest diese Ziffern vertauschen, und jedes Haus wäre weiterhin richtig. Das Rätsel hätte zwei Lösungen.
    Ein richtiges Rätsel hat nur eine, also kann dieses tödliche Muster nicht entstehen. Können drei Ecken nur 2 oder 6 sein, muss die vierte etwas anderes sein. Dieser Schluss verlässt sich darauf, dass das Rätsel sauber gebaut ist. Darum nutzt Hence ihn erst, nachdem es die Lösungen gezählt hat.
teach-unique-rectangle-how =
    Beginne bei einem Nackten Paar und suche dieselben zwei Ziffern in zwei Feldern, die es zum Rechteck ergänzen.
    Hat nur eine Ecke zusätzliche Kandidaten, streiche das Paar in dieser Ecke.
    Haben zwei Ecken denselben einzigen Zusatzkandidaten, streiche ihn in Feldern, die beide sehen.
    Sind zwei Ecken mit Zusatzkandidaten in einem Haus die einzigen Plätze für eine Ziffer des Paars, streiche in beiden die andere.
teach-unique-rectangle-trap = Berücksichtige jeden zusätzlichen Kandidaten in den Ecken. Ein Rechteck über vier Blöcke oder mit einer Vorgabe darin ist gar nicht tödlich.

teach-bug-why =
    Angenommen, jedes leere Feld hätte zwei Kandidaten und jede Ziffer zwei Plätze in jedem Haus, dem sie fehlt. Dann ließe sich jede Lösung in eine andere umkehren. Ein solches Gitter, ein Bivalue Universal Grave, hat nie genau eine Lösung.
    Trennt dich also nur ein einziger Kandidat von diesem Gitter, muss er wahr sein.
teach-bug-how =
    Achte gegen Ende darauf, ob jedes leere Feld zwei Kandidaten hat, bis auf eines mit dreien.
    Finde heraus, welche seiner Ziffern in Zeile, Spalte und Block je dreimal vorkommt.
    Diese Ziffer ist die Lösung des Feldes.
teach-bug-trap = Prüfe jedes leere Feld. Ein zweites mit drei Kandidaten ist ein weiterer Ausweg.

teach-finned-x-wing-why =
    Ein X-Wing wird durch ein oder zwei zusätzliche Plätze in einer seiner Linien gestört, im selben Block wie eine Ecke. Sie sind die Flosse.
    Entweder ist die Flosse falsch und der X-Wing gilt, oder sie ist wahr und schließt die Felder aus, die sie sehen. Ein Kandidat, der in beiden Fällen entfällt, ist falsch. Das geht auch, wenn die Ecke neben der Flosse fehlt, und heißt dann Sashimi.
teach-finned-x-wing-how =
    Finde eine Linie mit zwei Plätzen für eine Ziffer.
    Finde eine parallele Linie, die dazu passt, bis auf zusätzliche Plätze im Block einer Ecke.
    Streiche, was der X-Wing streichen würde, aber nur in diesem Block.
teach-finned-x-wing-trap = Jeder zusätzliche Platz ist eine Flosse, und ein Kandidat muss sie alle sehen.

teach-swordfish-why =
    Drei Zeilen beschränken eine Ziffer auf dieselben drei Spalten. Die Zeilen brauchen die Ziffer dreimal, jedes Mal in einer anderen Spalte, also versorgen sie alle drei Spalten.
    Im Rest dieser Spalten entfällt die Ziffer. Das ist der X-Wing eine Nummer größer, und wie beim Tripel braucht eine Zeile nur zwei der drei Plätze.
teach-swordfish-how =
    Notiere für eine Ziffer die Zeilen mit zwei oder drei Plätzen und die Spalten, in denen diese liegen.
    Finde zwei Zeilen, die zusammen drei Spalten nutzen, und dann eine dritte, die keine weitere hinzufügt.
    Suche noch einmal, mit vertauschten Zeilen und Spalten.
teach-swordfish-trap = Zähle die Querlinien, die alle drei Linien zusammen nutzen. Gibt es eine vierte, könnte jede davon leer ausgehen.

teach-simple-colouring-why =
    Von den einzigen zwei Plätzen einer Ziffer in einem Haus ist genau einer wahr. Gib ihnen entgegengesetzte Farben und färbe entlang jeder starken Verbindung weiter, die sie berührt. Eine Farbe ist dann ganz wahr und die andere ganz falsch.
    Ein ungefärbter Kandidat, der beide Farben sieht, ist falsch. Und kommt eine Farbe in einem Haus zweimal vor, ist diese ganze Farbe falsch.
teach-simple-colouring-how =
    Wähle eine Ziffer mit vielen starken Verbindungen und färbe bei irgendeiner davon ein Ende.
    Färbe nur entlang starker Verbindungen weiter und wechsle bei jeder die Farbe.
    Suche eine Farbe, die sich selbst sieht, und dann Kandidaten, die beide Farben sehen.
teach-simple-colouring-trap = Führe eine Farbe nie durch ein Haus mit drei Plätzen. Dort könnten deine Kandidaten beide falsch sein.

teach-3d-medusa-why =
    Auch ein Feld mit zwei Kandidaten ist eine starke Verbindung, also kann die Färbung dort von einer Ziffer auf eine andere übergehen. Es bleibt bei zwei Farben, und eine ist ganz wahr. Im Grunde verfolgst du beide Fälle zugleich.
    Ein Kandidat ist falsch, wenn jede Farbe ihn ausschließt, weil sie in seinem Feld liegt oder ihn mit derselben Ziffer sieht. Eine Farbe ist falsch, wenn sie zweimal in einem Feld vorkommt, zweimal mit derselben Ziffer in einem Haus, oder wenn sie ein Feld leeren würde.
teach-3d-medusa-how =
    Beginne dort, wo Felder mit zwei Kandidaten am dichtesten liegen, und färbe in einem beide Kandidaten.
    Färbe weiter durch Häuser mit zwei Plätzen und Felder mit zwei Kandidaten.
    Suche eine Farbe, die sich selbst widerspricht. Prüfe dann jeden ungefärbten Kandidaten neben den gefärbten.
teach-3d-medusa-trap = In einem Feld mit drei Kandidaten sagt die Farbe des einen nichts über die beiden anderen.

teach-x-chain-why =
    Angenommen, ein Ende einer starken Verbindung ist falsch. Dann ist ihr anderes Ende wahr, also ist ein Kandidat falsch, der es sieht, also ist dessen starker Partner wahr, und so weiter.
    Solange die Verbindungen stark, schwach, stark aufeinander folgen und mit einer starken enden, hast du gezeigt, dass das eine oder das andere Ende wahr ist. Ein Kandidat, der beide Enden sieht, ist falsch. Ein Skyscraper ist eine solche Kette aus drei Verbindungen.
teach-x-chain-how =
    Zeichne alle starken Verbindungen einer Ziffer ein.
    Geh sie von einem Ende aus ab und sag dabei „aus, an, aus, an“. Jeder Zug von „aus“ zu „an“ braucht eine starke Verbindung.
    Suche bei jedem „an“ einen Kandidaten, der dieses Feld und deinen Start sieht.
teach-x-chain-trap = Eine Kette ist nur so gut wie ihre starken Verbindungen. Zähle die Plätze in jedem ihrer Häuser.

teach-xy-chain-why =
    Diese Kette läuft durch Felder mit zwei Kandidaten. Ist das erste keine 5, ist es seine andere Ziffer. Die fehlt dann dem nächsten Feld, das seinerseits seine andere Ziffer nimmt, und so weiter.
    Wird unterwegs ein Feld zur 5, ist eines der beiden Enden eine 5, und Felder, die beide sehen, verlieren sie. Der XY-Wing ist die kürzeste dieser Ketten.
teach-xy-chain-how =
    Wähle ein Feld mit zwei Kandidaten und nimm an, einer davon sei falsch.
    Geh wie beim Domino zu einem Feld mit zwei Kandidaten, das es sieht und die verbliebene Ziffer auch hat.
    Immer wenn du bei der ersten Ziffer ankommst, suche ein Feld, das beide Enden sieht.
teach-xy-chain-trap = Jedes Feld der Kette braucht genau zwei Kandidaten, sonst erzwingt der Verlust des einen nichts.

teach-aic-why =
    Eine Alternating Inference Chain, eine abwechselnde Schlusskette, mischt beide Arten starker Verbindungen: zwei Plätze in einem Haus und zwei Kandidaten in einem Feld. Auch ihre schwachen Verbindungen können in einem Haus oder in einem Feld liegen. Wie zuvor ist eines ihrer Enden wahr.
    Während du sie baust, trägst du nichts ein. Jede Verbindung wird am Gitter abgelesen, so wie es ist, und hat einen einzigen Grund. Darum lässt sich die Kette von beiden Enden her lesen.
teach-aic-how =
    Beginne an einer starken Verbindung mit „aus“ und wechsle die Ziffer, wo ein Feld es erlaubt.
    Sind beide Enden dieselbe Ziffer, streiche sie in Feldern, die beide sehen.
    Sind die Enden verschieden, sehen aber einander, verliert jedes Endfeld die Ziffer des anderen.
    Führt „aus“ zum selben Kandidaten mit „an“ zurück, ist dieser Kandidat wahr.
teach-aic-trap = Stark und schwach müssen sich abwechseln. Von „an“ zu „aus“ taugt jede Verbindung, von „aus“ zu „an“ nur eine starke.

teach-xy-cycle-title = Schleifen
teach-xy-cycle-why =
    Sind die beiden Enden einer Kette selbst schwach verbunden, schließt sie sich zu einer Schleife. Eine Schleife lässt sich nur auf zwei Arten füllen, jede das Gegenteil der anderen, und eine davon ist die Lösung.
    Also hat jede schwache Verbindung genau ein wahres Ende, und was beide Arten ausschließen, ist falsch. Eine Schleife mit nur einer Ziffer ist ein X-Cycle, und der kleinste ist der X-Wing. Eine durch Felder mit zwei Kandidaten ist ein Y-Cycle, und ein XY-Cycle mischt beides.
teach-xy-cycle-how =
    Frag dich bei jeder fertigen Kette, ob ihre Enden einander sehen oder im selben Feld liegen.
    Können sie nicht beide wahr sein, geh die Schleife ab und sieh dir jede schwache Verbindung an.
    Liegt sie in einem Haus, streiche ihre Ziffer im Rest des Hauses. Liegt sie in einem Feld, streiche dessen andere Kandidaten.
teach-xy-cycle-trap = Eine einzige falsche starke Verbindung zerstört die ganze Schleife. Und ein Kandidat, den nur eine der zwei Arten ausschließt, muss bleiben.

teach-grouped-aic-why =
    Die zwei oder drei Plätze einer Ziffer in dem Streifen, in dem eine Linie einen Block kreuzt, können als ein einziger gelten. Eine solche Gruppe ist wahr, wenn die Ziffer irgendwo darin steht.
    Eine Zeile mit drei Plätzen, zwei davon in einem Block, hat nun eine starke Verbindung: das einzelne Feld oder die Gruppe. Ist eine Gruppe wahr, schließt sie alles aus, was sie ganz sieht, genau wie beim Pointing.
teach-grouped-aic-how =
    Stockt eine Kette an einem Haus mit drei oder vier Plätzen, sieh nach, ob sie sich auf zwei Streifen verteilen.
    Mach von der Gruppe aus entlang ihrer Linie oder in ihrem Block weiter.
    Lies die Enden wie bei jeder anderen Kette.
teach-grouped-aic-trap = Die zwei Seiten einer starken Verbindung müssen jeden Platz im Haus abdecken, und eine schwache muss jedes Feld einer Gruppe erreichen.

teach-als-xz-title = Almost Locked Sets
teach-als-xz-why =
    Haben einige Felder eines Hauses eine Ziffer mehr, als es Felder sind, bilden sie eine fast gesperrte Menge, ein Almost Locked Set. Nimm ihnen irgendeine Ziffer, und sie müssen alle übrigen enthalten. Ein Feld mit zwei Kandidaten ist der kleinste Fall.
    Nimm zwei solche Mengen mit einer gemeinsamen Ziffer X, bei denen jedes X der einen jedes X der anderen sieht. Eine Menge muss ohne X auskommen und enthält daher alle ihre anderen Ziffern. Haben beide eine Ziffer Z, steht sie in einer von ihnen. Streiche Z in Feldern, die jedes Z in beiden sehen. Das heißt ALS-XZ.
teach-als-xz-how =
    Fang klein an: mit einem Feld mit zwei Kandidaten und zwei oder drei Feldern eines Hauses in der Nähe.
    Suche zwei Ziffern, die beide Mengen haben.
    Kann eine davon nicht in beiden Mengen zugleich stehen, versuch die andere zu streichen.
teach-als-xz-trap = Zähle Felder und Ziffern noch einmal. Eine Menge mit zwei überzähligen Ziffern kann eine verlieren, ohne etwas zu erzwingen.

teach-cell-forcing-why =
    Wenn kein Muster mehr hilft, unterscheide Fälle. Einer der Kandidaten eines Feldes ist wahr. Nimm also jeden der Reihe nach an und verfolge die Einer, die er erzwingt.
    Setzt jeder Fall dieselbe Ziffer in dasselbe Feld oder streicht er denselben Kandidaten, ist dieses Ergebnis sicher. Welcher Fall stimmt, weißt du immer noch nicht, und das musst du auch nicht. Ein XY-Wing ist genau dieser Schluss, mit einem Zug je Fall.
teach-cell-forcing-how =
    Wähle ein Feld mit zwei Kandidaten, die beide sofort etwas erzwingen.
    Verfolge den ersten über ein paar Einer und notiere, was er setzt und streicht.
    Kehre zum unveränderten Gitter zurück und verfolge den zweiten.
    Übernimm nur ein Ergebnis, das du beide Male erreicht hast.
teach-cell-forcing-trap = Die Fälle müssen jeden Kandidaten abdecken. Der, den du auslässt, könnte der wahre sein.

teach-digit-forcing-why =
    Fälle können auch von einem Haus ausgehen. Es braucht eine Ziffer, die dort nur zwei oder drei Plätze hat, also nimm jeden Platz der Reihe nach an. Das heißt auch Unit Forcing.
    Die Fälle müssen nicht dieselbe Ziffer setzen. Der eine füllt ein Feld vielleicht mit etwas anderem, während der andere die Ziffer anderswo in die Zeile dieses Feldes setzt. Beide streichen denselben Kandidaten, und das genügt.
teach-digit-forcing-how =
    Wähle eine starke Verbindung in einem Haus, am besten eine, deren Enden in Feldern mit wenigen Kandidaten liegen.
    Verfolge die Einer von jedem Ende aus getrennt.
    Vergleiche nicht nur, was die Fälle setzen, sondern auch, was sie streichen.
teach-digit-forcing-trap = Zähle die Plätze der Ziffer, bevor du anfängst. Drei Plätze brauchen drei Fälle.

teach-contradiction-why =
    Nimm an, ein Kandidat sei wahr, und verfolge die Einer. Bleibt ein Feld ohne Kandidaten oder ein Haus ohne Platz für eine Ziffer, war der Kandidat falsch. Das wird oft Nishio genannt.
    In einer Kette folgt jeder Zug aus dem vorigen. In einem Netz braucht mancher Zug zwei frühere zugleich. Netze sind genauso schlüssig, und die meisten Widersprüche erweisen sich als Netze. Notiere also unterwegs jeden Zug.
teach-contradiction-how =
    Wähle einen Kandidaten, der gleich mehrere Einer auslösen würde.
    Prüfe nach jedem Zug die Felder und Häuser, in denen es dadurch eng wird.
    Entsteht ein Widerspruch, streiche den Kandidaten, mit dem du begonnen hast, und sonst nichts.
    Versuch dann eine Fallunterscheidung an dem Feld oder Haus, wo der Widerspruch auftrat. Oft beweist sie dasselbe einfacher.
teach-contradiction-trap = Jeder Zug muss wirklich erzwungen sein. Und ohne Widerspruch hast du nichts bewiesen: Der Kandidat kann trotzdem falsch sein.

teach-by-hand-title = Forcing von Hand
teach-by-hand-why =
    Ist Forcing bloß Raten? Frag dich, was am Ende in deinem Gitter steht. Nach dem Raten stehen dort Ziffern, von denen du nur hoffst, dass sie stimmen. Nach einem Beweis steht dort nichts, was du vielleicht zurücknehmen musst. Ein paar erzwungene Züge, die jemand anderes nachprüfen könnte, sind ein Beweis. Zwanzig Züge weiterzuspielen, um zu sehen, was passiert, ist keiner.
    Rechne damit, dass ein schweres Rätsel mehrere braucht, jeden für einen kleinen Gewinn. Kehre nach jedem zu den einfachen Techniken zurück.
    Die allerschwersten Rätsel bieten fast kein Entweder-oder und keine Einer zum Verfolgen. Sie brauchen Beweise in Beweisen, die dir die Tipps von Hence einen nach dem anderen öffnen können.
teach-by-hand-how =
    Bring deine Kandidaten auf den neuesten Stand, denn jeder Zug stützt sich auf sie.
    Beginne möglichst mit zwei Fällen. Ein dritter lohnt selten die Mühe.
    Nutze nur Einer und begründe, warum jeder erzwungen ist.
    Gib einem Fall etwa vier Züge. Führt er zu nichts, versuch einen anderen Anfang.
    Gib jedem Fall eine eigene Farbe und verwende nie einen Zug des einen Falls in einem anderen.
    Suche ein Ergebnis, das alle Fälle teilen, oder einen Fall, der scheitert.
teach-by-hand-trap = Forcing geht schief, wenn ein Zug nur erzwungen aussieht, oft weil sich ein Eintrag aus einem anderen Fall eingeschlichen hat.

spot-chute-remote-pair = Finde zwei Felder mit demselben Paar in einem Band oder Stapel. Prüfe dann die drei Felder des dritten Blocks, die keines der beiden sehen.
spot-remote-pair = Füllt ein Paar viele Felder, färbe sie abwechselnd. Ein Feld, das beide Farben sieht, verliert beide Ziffern.
spot-naked-quad = Geh in einem Haus mit acht oder neun leeren Feldern von einem Tripel aus, das eine Ziffer zu viel hat.
spot-hidden-quad = Du brauchst es nur in einem Haus mit neun leeren Feldern. Lass die Ziffern mit fünf oder mehr Plätzen beiseite.
spot-hidden-rectangle = Beginne bei einem Feld mit zwei Kandidaten, ergänze damit ein Rechteck und suche starke Verbindungen an der gegenüberliegenden Ecke.
spot-avoidable-rectangle = Suche unter den Ziffern, die du selbst gesetzt hast, drei Ecken eines Rechtecks. Vorgaben zählen nicht.
spot-finned-swordfish = Suche einen Swordfish, dessen überzählige Plätze alle in einem Block liegen, und streiche nur in diesem Block.
spot-jellyfish = Versuch es mit einer Ziffer, die höchstens einmal gesetzt ist. Sonst leistet ein kleinerer Fisch in der anderen Richtung dasselbe.
spot-finned-jellyfish = Suche vier Linien, die bis auf einige Plätze in einem Block einen Jellyfish ergäben.
spot-wxyz-wing = Sammle dort, wo eine Linie einen Block kreuzt, vier Felder mit vier Ziffern, und finde die eine Ziffer, deren Plätze nicht alle einander sehen.
spot-extended-rectangle = Suche in einem Band oder Stapel zwei Linien, die in einander entsprechenden Feldern dieselben drei Ziffern haben.
spot-unique-loop = Verfolge ein Paar von Feld zu Feld und sieh nach, ob sich der Weg mit zwei Feldern in jedem Haus schließt.
spot-multi-colouring = Hinterlässt einfaches Färben zwei getrennte Geflechte, finde ein Haus, in dem sie sich treffen. Die zwei Gegenfarben können nicht beide falsch sein.
spot-x-cycle = Zeichne die starken Verbindungen einer Ziffer ein und versuch, sie mit schwachen dazwischen zu einem Ring zu schließen.
spot-y-cycle = Verfolge eine XY-Chain, bis ihr letztes Feld das erste sieht, mit derselben Ziffer an beiden Enden.
spot-sue-de-coq = Finde zwei oder drei Felder eines Streifens mit zwei überzähligen Ziffern. Finde dann ein Paar dieser Ziffern in der Linie und ein anderes Paar im Block.
spot-als-xy-wing = Denk an einen XY-Wing, in dem jedes der drei Felder eine Menge sein darf.
spot-als-chain = Denk an eine XY-Chain, in der jedes Feld eine Menge sein darf. Fast immer gibt es auch einen kürzeren Beweis anderer Art.
spot-als-aic = Stockt eine Kette, sieh nach, ob ihre letzte Ziffer eine Menge in der Nähe sperren würde, und mach mit einer anderen Ziffer dieser Menge weiter.
spot-death-blossom = Wähle einen Stiel mit zwei oder drei Kandidaten. Finde zu jedem eine Menge, die er sperren würde, alle mit einer gemeinsamen Ziffer.
spot-aligned-exclusion = Nimm zwei Felder, die viele Felder mit zwei Kandidaten sehen. Schreibe ihre Kombinationen auf und streiche jede, die eines davon leeren würde.
spot-on-off-forcing = Verfolge einen Kandidaten erst als wahr, dann als falsch. Es hilft, wenn er eine starke Verbindung hat, damit beide Fälle etwas erzwingen.
spot-franken-fish = Geht ein Fisch beinahe auf, versuch es mit einem Block statt einer seiner Linien.
spot-template = Schreibe für eine Ziffer mit wenigen freien Plätzen jede Möglichkeit auf, sie fertig zu verteilen, und sieh nach, welche Plätze in keiner vorkommen.
spot-mutant-fish = Wähle Häuser, deren Plätze für eine Ziffer sich nicht überschneiden, und versuch, sie mit ebenso vielen anderen Häusern beliebiger Art abzudecken.
spot-fireworks = Suche eine Zeile und eine Spalte, die außerhalb des Blocks, in dem sie sich kreuzen, je nur ein Feld für dieselben drei Ziffern haben.
spot-sk-loop = Suche zu Beginn eines sehr schweren Rätsels vier Vorgaben im Rechteck, jede in einem Block, dessen Vorgaben diagonal verlaufen.
spot-msls = Suche Ziffern, die in zwei Familien zerfallen: die eine vor allem in bestimmten Zeilen vorgegeben, die andere in bestimmten Spalten.
spot-exocet = Finde zwei Felder eines Streifens mit zusammen drei oder vier Ziffern, die nur außerhalb ihres Bands oder Stapels vorgegeben sind.
spot-tridagon = Suche drei Ziffern, die kaum vorgegeben sind, und vier Blöcke im Rechteck, in denen sie Diagonalen füllen.
spot-nested-forcing = Nimm einen Kandidaten an. Gehen die Einer aus, komm innerhalb dieses Falls mit einem Muster oder einem kurzen Widerspruch weiter.
spot-trial-and-error = Hier gibt es nichts zu suchen. Nutze es nur, wenn du ohne Begründung weiterkommen willst.
