teach-rules-title = Les règles
teach-rules-why =
    Remplissez la grille de sorte que chaque ligne, chaque colonne et chaque bloc de neuf cases contienne une fois chaque chiffre de 1 à 9. Lignes, colonnes et blocs obéissent à cette même règle, d’où leur nom commun : les zones. Deux cases d’une même zone se voient, et ne peuvent jamais contenir le même chiffre.
    Une grille bien faite a exactement une solution, et vous n’avez jamais à deviner. L’étape la plus simple est une zone à une seule case vide : celle-ci reçoit le chiffre qui manque.
teach-rules-how =
    Cherchez une ligne, une colonne ou un bloc qui n’a plus qu’une case vide.
    Comptez de 1 à 9 jusqu’au chiffre qui lui manque.
    Inscrivez-le, puis regardez les deux autres zones de cette case. Elles aussi viennent de se remplir un peu.
teach-rules-trap = Un chiffre possible n’est pas encore un chiffre certain. Ne l’inscrivez que si vous savez dire pourquoi.

teach-hidden-single-title = Le balayage
teach-hidden-single-why =
    Il faut un 5 dans chaque bloc. Chaque 5 déjà placé interdit toute sa ligne et toute sa colonne aux autres 5. Quand ces rangées barrent toutes les cases vides d’un bloc sauf une, le 5 va dans celle-ci, même si d’autres chiffres semblaient y convenir.
    C’est un singleton caché, et c’est ainsi que l’on trouve la plupart des chiffres de la plupart des grilles. Cela marche aussi dans les lignes et les colonnes.
teach-hidden-single-how =
    Prenez trois blocs côte à côte : c’est une bande. Trouvez un chiffre que deux d’entre eux ont déjà.
    Dans le troisième bloc, il ne reste qu’une ligne à ce chiffre. Servez-vous des colonnes pour y barrer des cases.
    Passez aux autres bandes, puis aux piles, faites de trois blocs superposés.
    Commencez par les chiffres les plus fréquents, et suivez chacun jusqu’à ce qu’il ne donne plus rien.
teach-hidden-single-trap = Deux places, c’est une de trop. Avant d’écrire, trouvez pour chacune des autres cases vides de la zone la raison qui l’exclut.

teach-naked-single-why =
    Le balayage demande où un chiffre peut aller. Retournez maintenant la question : que peut-on mettre dans cette case ? Une case en voit vingt autres. Si huit chiffres différents y figurent, elle prend forcément le neuvième.
    Le balayage peut passer à côté, car ce chiffre a parfois encore d’autres places dans chacune des zones de la case.
teach-naked-single-how =
    Choisissez une case au croisement de zones bien remplies.
    Dressez la liste des chiffres qui manquent à sa zone la plus remplie.
    Écartez ceux qui figurent dans ses deux autres zones. S’il n’en reste qu’un, inscrivez-le.
teach-naked-single-trap = On a vite fait de s’arrêter au premier chiffre qui convient. Comptez bien jusqu’à 9.

teach-pencil-marks-title = Noter les candidats
teach-pencil-marks-why =
    Les chiffres qu’une case peut encore contenir sont ses candidats. Écrits en petit, ils vous évitent de refaire deux fois le même raisonnement. Une case à un seul candidat est un singleton nu, et un chiffre noté une seule fois dans une zone est un singleton caché.
    À partir d’ici, la plupart des techniques ne placent rien. Elles éliminent des candidats jusqu’à ce qu’un singleton apparaisse : elles ne sont donc fiables que si vos candidats le sont.
teach-pencil-marks-how =
    Balayez d’abord : chaque chiffre placé, c’est une case de moins à annoter.
    Pendant le balayage, notez un chiffre dans le coin chaque fois qu’un bloc n’a que deux places pour lui.
    Quand vous bloquez, écrivez tous les candidats de toutes les cases. Hence peut les remplir pour vous, dans Outils.
    Chaque fois que vous placez un chiffre, effacez-le des cases qui le voient.
teach-pencil-marks-trap = Un candidat en trop ne fait que vous ralentir. Un candidat oublié peut vous mener à un chiffre faux.

teach-pointing-why =
    Là où une ligne ou une colonne traverse un bloc, trois cases appartiennent aux deux : appelons-les un segment. Supposez que toutes les places d’un chiffre dans le bloc soient sur un même segment. Vous ignorez quelle case le recevra, mais dans tous les cas, cette rangée aura son chiffre.
    On peut donc éliminer ce chiffre du reste de la rangée, hors du bloc.
teach-pointing-how =
    Suivez un chiffre le long d’une bande. Dans chaque bloc, voyez quelles lignes peuvent encore le recevoir.
    Si un bloc n’en a qu’une, éliminez le chiffre de cette ligne dans les deux autres blocs.
    Faites de même le long des piles, avec les colonnes.
    Vos meilleures chances sont dans les bandes où un bloc a déjà le chiffre.
teach-pointing-trap = Toutes les places du bloc doivent être sur la rangée. Un seul candidat à l’écart, et le chiffre s’échappe.

teach-claiming-why =
    C’est l’inverse des candidats pointants. Si toutes les places d’un chiffre dans une rangée sont dans un même bloc, la rangée mettra ce chiffre dans ce bloc : les six autres cases du bloc ne peuvent donc pas l’avoir.
    Dès qu’une bande a le chiffre dans un bloc, les deux techniques vont de pair et éliminent les mêmes candidats. Il vous suffit d’en repérer une.
teach-claiming-how =
    En suivant un chiffre dans une bande, regardez le long de chaque ligne, et pas seulement dans chaque bloc.
    Si une ligne n’a ce candidat que dans un bloc, éliminez-le des deux autres lignes de ce bloc.
    Ne gardez pas cette technique pour la fin : elle est à peu près aussi fréquente que les candidats pointants.
    Si aucun singleton n’apparaît, restez dans les parages. Ces étapes vont souvent par deux ou trois.
teach-claiming-trap = Lisez la rangée d’un bout à l’autre. Une seule place dans un autre bloc, et le raisonnement tombe.

teach-naked-pair-why =
    Deux cases d’une zone ne peuvent valoir chacune que 3 ou 8. Si la première vaut 3, la seconde vaut 8, et inversement. Dans les deux cas, elles prennent les deux chiffres.
    Aucune autre case de cette zone ne peut donc valoir 3 ni 8. Si la paire partage à la fois un bloc et une rangée, elle nettoie les deux.
teach-naked-pair-how =
    Ne regardez que les cases à deux candidats.
    Pour chacune, cherchez dans sa ligne, sa colonne et son bloc une autre case qui a les deux mêmes.
    Éliminez les deux chiffres du reste de chaque zone qu’elles partagent.
teach-naked-pair-trap = Les deux cases doivent avoir ces deux chiffres et rien d’autre. Un troisième candidat offre une issue à l’une d’elles.

teach-hidden-pair-why =
    Dans une zone, le 3 n’a que deux places, et le 8 a les deux mêmes. La zone a besoin des deux chiffres : à eux deux, ils occupent donc ces deux cases.
    Tous les autres candidats de ces deux cases peuvent partir. Une paire nue nettoie la zone autour d’elle, alors qu’une paire cachée se nettoie elle-même.
teach-hidden-pair-how =
    Dans une zone, trouvez les chiffres qui ont exactement deux places.
    Voyez si deux d’entre eux ont les deux mêmes cases.
    Les notes de coin facilitent la tâche : cherchez les deux mêmes notes dans deux cases d’un bloc.
teach-hidden-pair-trap = Comptez les places des deux chiffres dans toute la zone. Si l’un en a une troisième, rien n’est acquis.

teach-naked-triple-why =
    Trois cases d’une zone qui n’ont en tout que trois chiffres doivent en prendre un chacune. Ces chiffres sont alors perdus pour le reste de la zone.
    Aucune case n’a besoin d’avoir les trois. Des cases notées 1 et 2, 2 et 3, 1 et 3 forment un triplet. Il en va de même pour quatre cases et quatre chiffres.
teach-naked-triple-how =
    Choisissez une zone d’au moins cinq cases vides, et ignorez celles qui ont quatre candidats ou plus.
    Prenez deux cases qui ont en tout trois chiffres.
    Cherchez une troisième case qui n’apporte aucun nouveau chiffre.
teach-naked-triple-trap = Comptez les chiffres des trois cases réunies. S’il y en a quatre, l’un peut rester de côté, sans que vous sachiez lequel.

teach-hidden-triple-why =
    Si trois chiffres n’ont en tout que trois cases dans une zone, ils occupent ces cases, et tous les autres candidats peuvent en partir. Un chiffre n’a pas besoin de figurer dans les trois.
    Les autres cases vides de la zone forment toujours un groupe nu qui élimine les mêmes candidats. Cherchez le plus petit des deux.
teach-hidden-triple-how =
    Choisissez une zone qui a beaucoup de cases vides. Dans une zone plus remplie, le groupe nu se voit mieux.
    Dressez la liste des chiffres qui ont deux ou trois places.
    Cherchez-en trois qui se cantonnent aux trois mêmes cases.
teach-hidden-triple-trap = Il ne suffit pas que trois chiffres apparaissent souvent ensemble. Aucun ne doit avoir de place hors des trois cases.

teach-x-wing-why =
    Deux lignes n’ont chacune que deux places pour un chiffre, et ces places sont dans les deux mêmes colonnes. Les lignes ne peuvent pas utiliser la même colonne : elles prennent donc des coins opposés du rectangle.
    Quelle que soit la diagonale, les deux colonnes reçoivent leur chiffre sur ces lignes. On peut l’éliminer du reste des deux colonnes. Lignes et colonnes peuvent échanger leurs rôles.
teach-x-wing-how =
    Ne regardez qu’un chiffre. Choisir une case qui le contient met ses candidats en évidence.
    Trouvez les lignes où il a exactement deux places, et voyez si deux d’entre elles se correspondent.
    Éliminez le chiffre le long des colonnes. Puis recommencez en partant des colonnes.
teach-x-wing-trap = Quatre coins ne suffisent pas. Les deux rangées de départ ne doivent avoir aucune autre place pour le chiffre.

teach-links-title = Liens forts et liens faibles
teach-links-why =
    Deux candidats ont un lien fort quand au moins l’un est vrai : si celui-ci est faux, celui-là est vrai. Les deux seules places d’un chiffre dans une zone ont un lien fort, tout comme les deux seuls candidats d’une case. Hence trace ces liens en trait plein.
    Deux candidats ont un lien faible quand au plus l’un peut être vrai : si celui-ci est vrai, celui-là est faux. Deux places quelconques d’un chiffre dans une zone ont un lien faible, tout comme deux candidats quelconques d’une case. Hence les trace en pointillé.
    Reliez deux liens forts par un lien faible. Les deux extrémités reliées ne peuvent pas être vraies ensemble, donc l’une des deux extrémités libres l’est forcément. Un candidat qui voit les deux extrémités libres est faux. Sur un seul chiffre, cela s’appelle un Turbot fish, et toutes les chaînes en découlent.
teach-links-how =
    Choisissez un chiffre, et trouvez chaque zone qui a exactement deux places pour lui.
    Cherchez deux de ces liens tels qu’une extrémité de l’un voie une extrémité de l’autre.
    Éliminez le chiffre des cases qui voient les deux autres extrémités.
teach-links-trap = Les deux seules places d’une zone peuvent aussi servir de lien faible. Mais deux places sur trois ne font jamais un lien fort.

teach-skyscraper-why =
    Deux rangées parallèles ont chacune deux places pour un chiffre. Chacune a une extrémité sur la même rangée transversale : c’est la base. Les deux autres extrémités, le toit, ne sont pas alignées.
    La base ne peut contenir le chiffre qu’une fois, donc au moins une case du toit le contient. Toute case qui voit les deux cases du toit perd ce chiffre.
teach-skyscraper-how =
    Cherchez comme pour un X-Wing, et arrêtez-vous quand une seule paire d’extrémités est alignée.
    Les deux cases du toit doivent être dans la même bande ou la même pile.
    Dans le bloc de chaque case du toit, cherchez les cases alignées avec l’autre.
teach-skyscraper-trap = Les deux tours doivent être des liens forts. Seule la base peut porter d’autres candidats.

teach-two-string-kite-why =
    Une ligne et une colonne ont chacune deux places pour un chiffre. Chacune a une extrémité dans le même bloc, qui noue ces deux fils.
    Ce bloc ne peut contenir le chiffre qu’une fois, donc au moins un bout libre le contient. La case alignée avec les deux bouts libres ne peut pas l’avoir.
teach-two-string-kite-how =
    Pour un chiffre, trouvez une ligne à deux places et une colonne à deux places.
    Vérifiez qu’elles ont chacune une extrémité dans un même bloc, dans des cases différentes.
    Depuis les bouts libres, allez jusqu’au croisement de leurs rangées, et éliminez-y le chiffre.
teach-two-string-kite-trap = Le bloc peut avoir d’autres places pour le chiffre, mais pas la ligne ni la colonne.

teach-empty-rectangle-why =
    Parfois, les places d’un chiffre dans un bloc tiennent toutes sur une ligne et une colonne, en croix ou en L. Le bloc doit utiliser l’un ou l’autre bras.
    Prenez alors un lien fort hors du bloc, dont une extrémité est alignée avec un bras. Si elle est vraie, le bloc doit utiliser son autre bras. Si elle est fausse, l’autre extrémité du lien est vraie. Une case alignée à la fois avec l’autre bras et avec cette autre extrémité perd le chiffre dans les deux cas.
teach-empty-rectangle-how =
    Trouvez un bloc où une ligne et une colonne couvrent toutes les places d’un chiffre.
    Prolongez un bras hors du bloc jusqu’à l’extrémité d’un lien fort qui lui est perpendiculaire.
    Fermez le rectangle, de l’autre extrémité du lien jusqu’à l’autre bras. Le quatrième coin perd le chiffre.
    Pour vérifier, supposez ce coin vrai : le bloc ne devrait plus avoir aucune place.
teach-empty-rectangle-trap = Le chiffre doit être absent des quatre cases du bloc situées hors de la croix, et le lien extérieur doit être fort.

teach-xy-wing-why =
    Une case, appelée pivot, vaut 1 ou 2. Elle voit deux pinces : l’une vaut 1 ou 3, et l’autre 2 ou 3. Si le pivot vaut 1, la première pince vaut 3. S’il vaut 2, c’est la seconde.
    Une pince vaut donc 3 quoi qu’il arrive, et toute case qui voit les deux perd son 3. Vous avez suivi les deux cas et gardé ce qu’ils ont en commun.
teach-xy-wing-how =
    Prenez tour à tour chaque case à deux candidats comme pivot.
    Parmi les cases à deux candidats qu’elle voit, trouvez-en une pour chacun de ses chiffres.
    Si leur autre chiffre est le même, éliminez-le des cases qui voient les deux pinces.
teach-xy-wing-trap = Les trois cases doivent avoir exactement deux candidats. Et ce sont les pinces qu’une case doit voir, pas le pivot.

teach-w-wing-why =
    Deux cases valent chacune 4 ou 7, mais ne se voient pas. Ailleurs, une zone n’a que deux places pour le 4, et chacune voit l’une de nos cases.
    L’une de ces places est un 4, ce qui met un 7 dans la case qu’elle voit. Toute case qui voit nos deux cases perd donc son 7.
    Si les 7 sont liés eux aussi, par les mêmes cases ou par d’autres, le W-Wing est double et le 4 part également. Le cas le plus simple est celui de quatre cases à la même paire, dont chacune voit la suivante : une paire distante.
teach-w-wing-how =
    Trouvez deux cases qui ont les deux mêmes candidats et aucune zone commune.
    Voyez lequel des deux chiffres figure dans une case qui les voit toutes les deux. C’est celui à éliminer.
    Supposez que les deux cases contiennent l’autre chiffre. Si une zone n’a alors plus de place pour lui, vous tenez un W-Wing.
teach-w-wing-trap = Le lien du milieu doit être fort. Le chiffre à éliminer est celui que ce lien n’utilise pas.

teach-xyz-wing-why =
    Prenez un XY-Wing, et donnez aussi au pivot le chiffre commun aux pinces. Le pivot vaut 1, 2 ou 3, une pince vaut 1 ou 3, et l’autre 2 ou 3.
    Chacune des trois cases peut maintenant être le 3, et l’une d’elles l’est forcément. Seule une case qui voit les trois perd son 3.
teach-xyz-wing-how =
    Partez d’une case à trois candidats.
    Trouvez une pince dans son bloc, et une autre sur sa ligne ou sa colonne, hors du bloc.
    Regardez les deux autres cases où cette rangée traverse le bloc du pivot. Aucune autre ne peut voir les trois.
teach-xyz-wing-trap = Voir les deux pinces ne suffit plus, et aucune case du motif ne doit avoir un quatrième chiffre.

teach-unique-rectangle-why =
    Imaginez quatre cases vides sur deux lignes, deux colonnes et deux blocs, qui finissent par ne contenir que des 2 et des 6. Vous pourriez permuter ces chiffres, et toutes les zones resteraient correctes. La grille aurait deux solutions.
    Une grille bien faite n’en a qu’une : ce motif interdit ne peut donc pas apparaître. Si trois coins ne peuvent valoir que 2 ou 6, le quatrième vaut forcément autre chose. Ce raisonnement fait confiance à l’auteur de la grille, aussi Hence ne l’emploie-t-il qu’après avoir compté les solutions.
teach-unique-rectangle-how =
    Partez d’une paire nue, et cherchez les deux mêmes chiffres dans deux cases qui complètent un rectangle.
    Si un seul coin a des candidats supplémentaires, éliminez la paire de ce coin.
    Si deux coins ont le même et unique candidat supplémentaire, éliminez-le des cases qui les voient tous les deux.
    Si deux coins à candidats supplémentaires sont les seules places d’un chiffre de la paire dans une zone, éliminez l’autre chiffre de ces deux coins.
teach-unique-rectangle-trap = Tenez compte de chaque candidat supplémentaire des coins. Un rectangle à cheval sur quatre blocs, ou qui contient un chiffre donné, n’a rien d’interdit.

teach-bug-why =
    Supposez que chaque case vide ait deux candidats, et que chaque chiffre ait deux places dans chaque zone où il manque. Toute solution pourrait alors être inversée pour en donner une autre. Une telle grille, appelée BUG (bivalue universal grave), n’a jamais de solution unique.
    Quand un seul candidat vous sépare de cette grille, il est donc forcément vrai.
teach-bug-how =
    En fin de partie, guettez le moment où toutes les cases vides ont deux candidats, sauf une qui en a trois.
    Trouvez lequel de ses chiffres apparaît trois fois dans sa ligne, sa colonne et son bloc.
    Ce chiffre est la solution de la case.
teach-bug-trap = Vérifiez toutes les cases vides. Une deuxième case à trois candidats est une autre issue.

teach-finned-x-wing-why =
    Un X-Wing est gâché par une ou deux places en trop sur l’une de ses rangées, dans le même bloc qu’un coin. Elles forment la nageoire.
    Soit la nageoire est fausse et le X-Wing tient, soit elle est vraie et exclut les cases qui la voient. Un candidat éliminé dans les deux cas est faux. Cela marche encore quand le coin voisin de la nageoire manque : on parle alors de sashimi.
teach-finned-x-wing-how =
    Trouvez une rangée qui a deux places pour un chiffre.
    Trouvez une rangée parallèle qui lui correspond, à quelques places près dans le bloc d’un coin.
    Éliminez ce que le X-Wing éliminerait, mais seulement dans ce bloc.
teach-finned-x-wing-trap = Chaque place en trop est une nageoire, et un candidat doit les voir toutes.

teach-swordfish-why =
    Trois lignes cantonnent un chiffre aux trois mêmes colonnes. Il leur faut trois fois ce chiffre, chaque fois dans une colonne différente : elles le fournissent donc aux trois colonnes.
    Le chiffre disparaît du reste de ces colonnes. C’est le X-Wing une taille au-dessus et, comme pour un triplet, il suffit à une ligne de deux des trois places.
teach-swordfish-how =
    Pour un chiffre, relevez les lignes à deux ou trois places, et les colonnes de ces places.
    Trouvez deux lignes qui utilisent en tout trois colonnes, puis une troisième qui n’en ajoute aucune.
    Recommencez en échangeant lignes et colonnes.
teach-swordfish-trap = Comptez les rangées transversales qu’utilisent les trois rangées réunies. S’il y en a une quatrième, n’importe laquelle peut ne pas être servie.

teach-simple-colouring-why =
    Des deux seules places d’un chiffre dans une zone, exactement une est vraie. Donnez-leur des couleurs opposées, et continuez le long de chaque lien fort qui les touche. Une couleur est alors entièrement vraie, et l’autre entièrement fausse.
    Un candidat non colorié qui voit les deux couleurs est faux. Et si une couleur apparaît deux fois dans une zone, toute cette couleur est fausse.
teach-simple-colouring-how =
    Choisissez un chiffre qui a beaucoup de liens forts, et coloriez une extrémité de l’un d’eux.
    Progressez le long des liens forts uniquement, en changeant de couleur à chacun.
    Cherchez une couleur qui se voit elle-même, puis des candidats qui voient les deux couleurs.
teach-simple-colouring-trap = Ne propagez jamais une couleur dans une zone à trois places. Vos deux candidats pourraient y être faux tous les deux.

teach-3d-medusa-why =
    Une case à deux candidats est elle aussi un lien fort : le coloriage peut donc y passer d’un chiffre à un autre. Il n’y a toujours que deux couleurs, dont l’une est entièrement vraie. En somme, vous suivez les deux cas à la fois.
    Un candidat est faux si chaque couleur l’exclut, soit en occupant sa case, soit en le voyant avec le même chiffre. Une couleur est fausse si elle apparaît deux fois dans une case, deux fois sur un même chiffre dans une zone, ou si elle vide une case.
teach-3d-medusa-how =
    Commencez là où les cases à deux candidats abondent, et coloriez les deux candidats de l’une d’elles.
    Progressez par les zones à deux places et les cases à deux candidats.
    Cherchez une couleur en conflit avec elle-même. Puis testez chaque candidat non colorié proche des candidats coloriés.
teach-3d-medusa-trap = Dans une case à trois candidats, la couleur de l’un ne dit rien de celle des deux autres.

teach-x-chain-why =
    Supposez qu’une extrémité d’un lien fort soit fausse. L’autre est vraie, donc un candidat qui la voit est faux, donc celui qui a un lien fort avec lui est vrai, et ainsi de suite.
    Tant que les liens alternent (fort, faible, fort) et finissent par un lien fort, vous avez montré que l’une ou l’autre extrémité est vraie. Un candidat qui voit les deux extrémités est faux. Un gratte-ciel est une chaîne de ce genre, longue de trois liens.
teach-x-chain-how =
    Tracez tous les liens forts d’un chiffre.
    Depuis une extrémité, parcourez-les en disant « faux, vrai, faux, vrai ». Chaque passage de faux à vrai exige un lien fort.
    À chaque « vrai », cherchez un candidat qui voit à la fois cette case et votre point de départ.
teach-x-chain-trap = Une chaîne ne vaut que par ses liens forts. Comptez les places dans chacune de leurs zones.

teach-xy-chain-why =
    Cette chaîne passe par des cases à deux candidats. Si la première ne vaut pas 5, elle prend son autre chiffre. Celui-ci est alors perdu pour la case suivante, qui prend à son tour son autre chiffre, et ainsi de suite.
    Si une case du parcours reçoit un 5, l’une des deux extrémités vaut 5, et les cases qui voient les deux le perdent. Le XY-Wing est la plus courte de ces chaînes.
teach-xy-chain-how =
    Choisissez une case à deux candidats, et supposez que l’un des deux soit faux.
    Passez à une case à deux candidats qui la voit et partage le chiffre restant, comme aux dominos.
    Chaque fois que vous retombez sur le premier chiffre, cherchez une case qui voit les deux extrémités.
teach-xy-chain-trap = Chaque case de la chaîne doit avoir exactement deux candidats, sinon en perdre un ne force rien.

teach-aic-why =
    Une chaîne d’inférences alternées (AIC) mêle les deux sortes de liens forts : deux places dans une zone, et deux candidats dans une case. Ses liens faibles peuvent eux aussi être dans une zone ou dans une case. Comme avant, l’une de ses extrémités est vraie.
    Vous n’inscrivez rien en la construisant. Chaque lien se lit sur la grille telle qu’elle est, et n’a qu’une cause. C’est pourquoi la chaîne peut se lire dans les deux sens.
teach-aic-how =
    Partez d’un lien fort en disant « faux », et changez de chiffre dès qu’une case le permet.
    Si les deux extrémités sont le même chiffre, éliminez-le des cases qui les voient toutes les deux.
    Si les extrémités diffèrent mais se voient, la case de chacune perd le chiffre de l’autre.
    Si « faux » vous ramène au même candidat sur « vrai », ce candidat est vrai.
teach-aic-trap = Liens forts et faibles doivent alterner. De vrai à faux, tout lien convient, mais de faux à vrai, il faut un lien fort.

teach-xy-cycle-title = Les boucles
teach-xy-cycle-why =
    Quand les deux extrémités d’une chaîne ont elles-mêmes un lien faible, elle se referme en boucle. Il n’y a que deux façons de remplir une boucle, inverses l’une de l’autre, et l’une d’elles est la solution.
    Chaque lien faible a donc exactement une extrémité vraie, et tout ce que les deux façons excluent est faux. Une boucle sur un seul chiffre est un X-Cycle, dont le X-Wing est le plus petit. Une boucle de cases à deux candidats est un Y-Cycle, et un XY-Cycle mêle les deux.
teach-xy-cycle-how =
    Chaque fois que vous terminez une chaîne, demandez-vous si ses extrémités se voient ou partagent une case.
    Si elles ne peuvent pas être vraies ensemble, faites le tour de la boucle en examinant chaque lien faible.
    Pour un lien dans une zone, éliminez son chiffre du reste de la zone. Pour un lien dans une case, éliminez les autres candidats.
teach-xy-cycle-trap = Un seul faux lien fort brise toute la boucle. Et un candidat qu’une seule des deux façons exclut doit rester.

teach-grouped-aic-why =
    Les deux ou trois places d’un chiffre dans le segment où une rangée traverse un bloc peuvent agir comme une seule. Un tel groupe est vrai quand le chiffre s’y trouve quelque part.
    Une ligne à trois places, dont deux dans un même bloc, a désormais un lien fort : la case isolée ou le groupe. Quand un groupe est vrai, il élimine tout ce qui le voit en entier, comme le font les candidats pointants.
teach-grouped-aic-how =
    Quand une chaîne bute sur une zone à trois ou quatre places, voyez si elles tiennent dans deux segments.
    Repartez du groupe le long de sa rangée, ou dans son bloc.
    Lisez les extrémités comme pour toute autre chaîne.
teach-grouped-aic-trap = Les deux côtés d’un lien fort doivent couvrir toutes les places de la zone, et un lien faible doit atteindre toutes les cases d’un groupe.

teach-als-xz-title = Ensembles presque verrouillés
teach-als-xz-why =
    Des cases d’une même zone qui ont un chiffre de plus qu’il n’y a de cases sont presque verrouillées. Retirez-leur n’importe quel chiffre, et elles doivent contenir tous les autres. Une case à deux candidats en est le plus petit exemple.
    Prenez deux de ces ensembles qui ont un chiffre X en commun, où chaque X de l’un voit chaque X de l’autre. L’un des ensembles doit se passer de X, et contient donc tous ses autres chiffres. Si tous deux ont un candidat Z, l’un d’eux le contient. Éliminez Z des cases qui voient tous les Z des deux ensembles. Cela s’appelle ALS-XZ.
teach-als-xz-how =
    Commencez petit : une case à deux candidats, et deux ou trois cases d’une zone voisine.
    Cherchez deux chiffres communs aux deux ensembles.
    Si l’un d’eux ne peut pas être dans les deux ensembles à la fois, essayez d’éliminer l’autre.
teach-als-xz-trap = Recomptez les cases et les chiffres. Un ensemble qui a deux chiffres de trop peut en perdre un sans rien forcer.

teach-cell-forcing-why =
    Quand il ne reste aucun motif, raisonnez par cas. L’un des candidats d’une case est vrai : supposez chacun tour à tour, et suivez les singletons qu’il force.
    Si tous les cas placent le même chiffre dans la même case, ou éliminent le même candidat, ce résultat est certain. Vous ne savez toujours pas quel cas est le bon, et vous n’en avez pas besoin. Un XY-Wing, c’est ce raisonnement avec un seul coup par cas.
teach-cell-forcing-how =
    Choisissez une case à deux candidats qui forcent tous deux quelque chose aussitôt.
    Suivez le premier sur quelques singletons, et notez ce qu’il place et ce qu’il élimine.
    Revenez à la grille intacte, et suivez le second.
    N’inscrivez qu’un résultat obtenu les deux fois.
teach-cell-forcing-trap = Les cas doivent couvrir tous les candidats. Celui que vous laissez de côté est peut-être le bon.

teach-digit-forcing-why =
    Les cas peuvent aussi partir d’une zone. Il lui manque un chiffre, qui n’y a que deux ou trois places : supposez chacune tour à tour. On parle aussi de forçage de zone.
    Les cas n’ont pas besoin de placer le même chiffre. L’un peut remplir une case avec autre chose, tandis que l’autre place le chiffre ailleurs sur la ligne de cette case. Tous deux éliminent le même candidat, et cela suffit.
teach-digit-forcing-how =
    Choisissez un lien fort dans une zone, de préférence entre des cases qui ont peu de candidats.
    Suivez séparément les singletons depuis chaque extrémité.
    Comparez ce que les cas éliminent, et pas seulement ce qu’ils placent.
teach-digit-forcing-trap = Comptez les places du chiffre avant de commencer. Pour trois places, il faut trois cas.

teach-contradiction-why =
    Supposez qu’un candidat soit vrai, et suivez les singletons. Si une case se retrouve sans candidat, ou une zone sans place pour un chiffre, ce candidat était faux. On appelle souvent cela Nishio.
    Dans une chaîne, chaque coup découle du précédent. Dans un réseau, un coup demande deux coups antérieurs à la fois. Les réseaux sont tout aussi rigoureux, et la plupart des contradictions en sont : notez donc chaque coup au fur et à mesure.
teach-contradiction-how =
    Choisissez un candidat qui déclencherait plusieurs singletons d’un coup.
    Après chaque coup, examinez les cases et les zones qu’il a appauvries.
    À la première contradiction, éliminez le candidat de départ, et rien d’autre.
    Essayez ensuite de raisonner par cas sur la case ou la zone en défaut. Cela prouve souvent la même chose plus simplement.
teach-contradiction-trap = Chaque coup doit être vraiment forcé. Et sans contradiction, vous n’avez rien prouvé : le candidat peut tout de même être faux.

teach-by-hand-title = Le forçage à la main
teach-by-hand-why =
    Forcer, est-ce simplement deviner ? Regardez ce qui reste sur votre grille. Après un pari, elle contient des chiffres que vous espérez justes, sans plus. Après une preuve, elle ne contient rien que vous risquiez de devoir effacer. Quelques coups forcés qu’un ami pourrait vérifier font une preuve. Jouer vingt coups pour voir ce qui arrive, non.
    Une grille difficile en demandera plusieurs, chacune pour un petit gain. Après chacune, revenez aux techniques simples.
    Les grilles les plus dures n’offrent presque aucun choix à deux options, ni aucun singleton à suivre. Elles demandent des preuves dans les preuves, que les indices de Hence peuvent vous ouvrir une à une.
teach-by-hand-how =
    Mettez vos candidats à jour, car chaque coup en dépend.
    Préférez un départ à deux cas. Un troisième en vaut rarement la peine.
    N’utilisez que des singletons, et dites pourquoi chacun est forcé.
    Accordez environ quatre coups à un cas. S’il ne mène nulle part, essayez un autre départ.
    Donnez à chaque cas sa couleur, et n’utilisez jamais le coup d’un cas dans un autre.
    Cherchez un résultat commun à tous les cas, ou un cas qui mène à une contradiction.
teach-by-hand-trap = Le forçage déraille quand un coup n’est forcé qu’en apparence, souvent parce qu’une marque d’un autre cas s’y est glissée.

spot-chute-remote-pair = Trouvez deux cases à la même paire dans une bande ou une pile. Examinez ensuite les trois cases du troisième bloc qui ne voient ni l’une ni l’autre.
spot-remote-pair = Quand une même paire occupe de nombreuses cases, coloriez-les en alternance. Une case qui voit les deux couleurs perd les deux chiffres.
spot-naked-quad = Dans une zone de huit ou neuf cases vides, partez d’un triplet qui a un chiffre de trop.
spot-hidden-quad = Il n’est nécessaire que dans une zone de neuf cases vides. Écartez les chiffres qui ont cinq places ou plus.
spot-hidden-rectangle = Partez d’une case à deux candidats, complétez un rectangle sur ces chiffres, et cherchez des liens forts au coin opposé.
spot-avoidable-rectangle = Cherchez trois coins d’un rectangle parmi les chiffres que vous avez placés vous-même. Les chiffres donnés ne comptent pas.
spot-finned-swordfish = Cherchez un Swordfish dont les places en trop sont toutes dans un même bloc, et n’éliminez que dans ce bloc.
spot-jellyfish = Essayez un chiffre placé une fois au plus. Sinon, un poisson plus petit dans l’autre sens fait le même travail.
spot-finned-jellyfish = Cherchez quatre rangées qui formeraient un Jellyfish, à quelques places près dans un même bloc.
spot-wxyz-wing = Autour du croisement d’une rangée et d’un bloc, réunissez quatre cases à quatre chiffres, et trouvez le seul chiffre dont les places ne se voient pas toutes.
spot-extended-rectangle = Dans une bande ou une pile, cherchez deux rangées qui ont les trois mêmes chiffres dans des cases qui se font face.
spot-unique-loop = Suivez une paire de case en case, et voyez si elle revient à son départ avec deux cases dans chaque zone.
spot-multi-colouring = Quand le coloriage simple laisse deux grappes distinctes, trouvez une zone où elles se rencontrent. Les deux couleurs opposées ne peuvent pas être fausses ensemble.
spot-x-cycle = Tracez les liens forts d’un chiffre, et essayez de les refermer en boucle en intercalant des liens faibles.
spot-y-cycle = Suivez une XY-Chain jusqu’à ce que sa dernière case voie la première, avec le même chiffre aux deux extrémités.
spot-sue-de-coq = Trouvez deux ou trois cases d’un segment qui ont deux chiffres de trop. Cherchez ensuite une paire de ces chiffres dans la rangée, et une paire différente dans le bloc.
spot-als-xy-wing = Pensez à un XY-Wing dont chacune des trois cases peut être un ensemble.
spot-als-chain = Pensez à une XY-Chain dont chaque case peut être un ensemble. Il existe presque toujours aussi une preuve plus courte d’un autre type.
spot-als-aic = Quand une chaîne s’arrête, voyez si son dernier chiffre verrouillerait un ensemble voisin, et repartez d’un autre chiffre de cet ensemble.
spot-death-blossom = Choisissez une tige à deux ou trois candidats. Pour chacun, trouvez un ensemble qu’il verrouillerait, tous ces ensembles ayant un chiffre en commun.
spot-aligned-exclusion = Prenez deux cases qui voient beaucoup de cases à deux candidats. Dressez la liste de leurs combinaisons, et barrez celles qui en videraient une.
spot-on-off-forcing = Supposez un candidat vrai, puis faux. Mieux vaut qu’il ait un lien fort, pour que les deux cas forcent quelque chose.
spot-franken-fish = Quand un poisson fonctionne presque, essayez un bloc à la place de l’une de ses rangées.
spot-template = Pour un chiffre auquel il reste peu de places, écrivez toutes les façons de finir de le placer, et voyez quelles places ne servent jamais.
spot-mutant-fish = Choisissez des zones dont les places pour un chiffre ne se chevauchent pas, et essayez de les couvrir avec autant d’autres zones, de n’importe quel type.
spot-fireworks = Cherchez une ligne et une colonne qui, hors du bloc où elles se croisent, n’ont chacune qu’une case pour les trois mêmes chiffres.
spot-sk-loop = Au début d’une grille très dure, cherchez quatre chiffres donnés en rectangle, chacun dans un bloc dont les chiffres donnés sont en diagonale.
spot-msls = Cherchez des chiffres qui forment deux familles, l’une donnée surtout dans certaines lignes, et l’autre dans certaines colonnes.
spot-exocet = Trouvez deux cases d’un segment qui ont en tout trois ou quatre chiffres, donnés seulement hors de leur bande ou de leur pile.
spot-tridagon = Cherchez trois chiffres qui ne sont presque pas donnés, et quatre blocs en rectangle où ils remplissent des diagonales.
spot-nested-forcing = Supposez un candidat vrai et, quand les singletons s’épuisent, continuez avec un motif ou une courte contradiction à l’intérieur de ce cas.
spot-trial-and-error = Il n’y a rien à chercher. Ne vous en servez que pour avancer sans justification.
