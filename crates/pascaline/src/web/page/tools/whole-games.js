// Whole games, as examples for the tool that compares rolls. The cookbook has the same ones.

/** @type {import("./fields.js").Example[]} */
export const WHOLE_GAMES = [
  {
    label: "Warhammer",
    values: {
      rolls: `# Ten shots at three models of 2 wounds each. A shot hits on 3+, wounds on 4+,
# and is saved on 5+. Damage past a model's last wound is lost.
let damage() = if d6 >= 3 and d6 >= 4 and d6 < 5 then d3 else 0,
    slain(shots, models, wounds) =
      if shots == 0 or models == 0 then 3 - models
      else let left = wounds - damage() in
        if left <= 0 then slain(shots - 1, models - 1, 2) else slain(shots - 1, models, left)
in slain(10, 3, 2)`,
    },
    french: {
      rolls: `# Dix tirs sur trois figurines de 2 PV. Un tir touche sur 3+, blesse sur 4+,
# et est sauvegardé sur 5+. Les dégâts en trop sur une figurine sont perdus.
soit dégâts() = si d6 >= 3 et d6 >= 4 et d6 < 5 alors d3 sinon 0,
  tuées(tirs, figurines, pv) =
    si tirs == 0 ou figurines == 0 alors 3 - figurines
    sinon soit reste = pv - dégâts() dans
      si reste <= 0 alors tuées(tirs - 1, figurines - 1, 2) sinon tuées(tirs - 1, figurines, reste)
dans tuées(10, 3, 2)`,
    },
  },
  {
    label: "Risk",
    values: {
      rolls: `# The attacker rolls up to three dice and the defender two, until one side is gone.
let wins(us, them) =
  if them == 0 then 1 else if us == 0 then 0
  else let pairs = min(us, them, 2), won = beats((min(us, 3))d6, (min(them, 2))d6)
    in wins(us - (pairs - won), them - won)
Conquest: wins(attack, defence) == 1`,
      for: "attack=2..6; defence=1..5",
    },
    french: {
      rolls: `# L’attaquant lance jusqu’à trois dés et le défenseur deux, jusqu’à la fin d’un camp.
soit gagne(nous, eux) =
  si eux == 0 alors 1 sinon si nous == 0 alors 0
  sinon soit paires = min(nous, eux, 2), battus = bat((min(nous, 3))d6, (min(eux, 2))d6)
    dans gagne(nous - (paires - battus), eux - battus)
Conquête: gagne(attaque, défense) == 1`,
      for: "attaque=2..6; défense=1..5",
    },
  },
  {
    label: "Magic",
    values: {
      rolls: `# A hand is kept with two to five lands. Otherwise seven new cards are drawn, once.
let lands() = count(draw(7, deck{land:24, spell:36}), land)
First hand: 2 <= lands() <= 5
With a mulligan: 2 <= lands() <= 5 or 2 <= lands() <= 5`,
    },
    french: {
      rolls: `# On garde une main de deux à cinq terrains. Sinon on repioche sept cartes, une fois.
soit terrains() = compter(piocher(7, paquet{terrain:24, sort:36}), terrain)
Première main: 2 <= terrains() <= 5
Avec un mulligan: 2 <= terrains() <= 5 ou 2 <= terrains() <= 5`,
    },
  },
  {
    label: "Genesys",
    values: {
      rolls: `# Two ability dice against two of difficulty.
let pool = {2d{blank, success:2, 2*success, advantage:2, success+advantage, 2*advantage}
          + 2d{blank, failure, 2*failure, threat:3, 2*threat, failure+threat}},
    check = if count(pool, success) > count(pool, failure) then "passed" else "failed",
    edge = count(pool, advantage) - count(pool, threat)
in (edge, check)`,
    },
    french: {
      rolls: `# Deux dés d’aptitude contre deux dés de difficulté.
soit dés = {2d{vide, succès:2, 2*succès, avantage:2, succès+avantage, 2*avantage}
    + 2d{vide, échec, 2*échec, menace:3, 2*menace, échec+menace}},
  test = si compter(dés, succès) > compter(dés, échec) alors "réussi" sinon "raté",
  marge = compter(dés, avantage) - compter(dés, menace)
dans (marge, test)`,
    },
  },
  {
    label: "Pathfinder",
    values: {
      rolls: `# Ten over or under the difficulty is critical. A 20 is one degree better, and a 1 one worse.
let name(degree) = if degree >= 3 then "critical success" else if degree == 2 then "success"
      else if degree == 1 then "failure" else "critical failure",
    check(bonus, dc) = let r = d20, margin = r + bonus - dc
      in name((margin > -10) + (margin >= 0) + (margin >= 10) + (r == 20) - (r == 1))
Trained: check(7, 18)
Master: check(14, 18)`,
    },
    french: {
      rolls: `# À dix de la difficulté, c’est un critique. Un 20 gagne un degré, et un 1 en perd un.
soit nom(degré) = si degré >= 3 alors "succès critique" sinon si degré == 2 alors "succès"
    sinon si degré == 1 alors "échec" sinon "échec critique",
  test(bonus, dd) = soit r = d20, marge = r + bonus - dd
    dans nom((marge > -10) + (marge >= 0) + (marge >= 10) + (r == 20) - (r == 1))
Qualifié: test(7, 18)
Maître: test(14, 18)`,
    },
  },
  {
    label: "page-example-death-saves",
    values: {
      rolls: `# Three successes or three failures end it. A 1 fails twice, and a 20 gets you up.
let dying(passed, failed) =
  if passed == 3 then "stable" else if failed >= 3 then "dead"
  else let r = d20 in
    if r == 20 then "back up"
    else dying(passed + (r >= 10), failed + (r < 10) + (r == 1))
in dying(0, 0)`,
    },
    french: {
      rolls: `# Trois succès ou trois échecs y mettent fin. Un 1 compte double, et un 20 vous relève.
soit mourant(succès, échecs) =
  si succès == 3 alors "stable" sinon si échecs >= 3 alors "mort"
  sinon soit r = d20 dans
    si r == 20 alors "debout"
    sinon mourant(succès + (r >= 10), échecs + (r < 10) + (r == 1))
dans mourant(0, 0)`,
    },
  },
  {
    label: "Farkle",
    values: {
      rolls: `# Only ones and fives score here. Set some aside, then bank or throw the others.
let points(kept) = 100 * count(kept, 1) + 50 * count(kept, 5),
    throw(dice, total) = let scoring = common((dice)d6, deck{1:6, 5:6}) in
      best(kept of scoring, if size(kept) == 0 then 0 else turn(dice - size(kept), total + points(kept))),
    turn(dice, total) = if dice == 0 then total else best(total, throw(dice, total))
in throw(6, 0)`,
      advice: "1",
    },
    french: {
      rolls: `# Ici, seuls les 1 et les 5 marquent. On en garde, puis on s’arrête ou on relance les autres.
soit points(gardés) = 100 * compter(gardés, 1) + 50 * compter(gardés, 5),
  lancer(dés, total) = soit bons = communs((dés)d6, paquet{1:6, 5:6}) dans
    meilleur(gardés de bons, si taille(gardés) == 0 alors 0 sinon tour(dés - taille(gardés), total + points(gardés))),
  tour(dés, total) = si dés == 0 alors total sinon meilleur(total, lancer(dés, total))
dans lancer(6, 0)`,
    },
  },
  {
    label: "page-example-class",
    values: {
      rolls: `# A test finds 99 % of the ill, and is wrong about 2 % of the others. One person in 1000 is ill.
Ill if positive: let ill = chance(1/1000),
    positive = if ill then chance(99%) else chance(2%)
  in ill == 1 given positive`,
    },
    french: {
      rolls: `# Un test détecte 99 % des malades, et se trompe sur 2 % des autres. Une personne sur 1000 est malade.
Malade si positif: soit malade = chance(1/1000),
    positif = si malade alors chance(99%) sinon chance(2%)
  dans malade == 1 sachant positif`,
    },
  },
];
