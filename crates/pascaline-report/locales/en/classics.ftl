classics-mere-title = The chevalier de Méré's two bets
classics-mere-story = Betting on at least one six in 4 throws of one die pays in the long run. A double six is six times rarer, so the gamblers' rule said that at least one double six in 24 throws of two dice should pay just as well. In 1654 the chevalier de Méré asked Pascal why it does not.
classics-one-six = At least one six in 4 throws
classics-double-six = At least one double six in {$throws} throws
classics-good-bet = a good bet
classics-bad-bet = a bad bet
classics-mere-why = Chances do not add up from throw to throw; the chances of missing multiply. One die misses 5 times in 6, so four throws all miss with chance (5/6)^4, which leaves {$first} for at least one six. Two dice miss 35 times in 36, and it takes {$enough} throws for that product to fall under one half.
classics-points-title = The problem of points
classics-points-story = A game of fair rounds is broken off before anyone has won enough of them. How should the stakes be shared? Pascal and Fermat answered in their letters of 1654: by each player's chance of winning, had the game gone on.
classics-player = Player
classics-needs = Still needs
classics-share = Share
classics-points-why =
    Fermat saw that {$rounds ->
        [1] 1 more round
       *[other] {$rounds} more rounds
    } would settle it, listed the {$futures} equally likely ways to play on, and counted those that each player wins first. Pascal worked back from the end: a share is the average of the shares after the next round. They found the same answer.
classics-two-players = give the needs of two players or more, as in `classics points 2 3`
classics-one-winner = only one player can need 0 rounds, since that player has already won
classics-a-six = At least one six
classics-a-double-six = At least one double six
classics-two-players-on-page = give a number for each of two players or more, as in `2 3`
classics-bet = Bet
classics-won = Won
classics-played = Each bet was played {COUNT($times, "time", "times")}.
classics-thrown = The three dice were thrown {COUNT($times, "time", "times")}.
classics-tuscany-title = The Duke of Tuscany's 9 and 10
classics-tuscany-story = With three dice, 9 and 10 can each be written as six different sums. Yet players found that 10 comes up a little more often. Around 1620, the Grand Duke of Tuscany is said to have asked Galileo why.
classics-tuscany-why = The six sums are not equally likely. Imagine dice of three colours: three different faces can fall in 6 orders, a pair and another face in 3, and three alike in only 1. It is the 6 × 6 × 6 = 216 ordered throws that are equally likely: {$nine} of them make 9, and {$ten} make 10.
classics-three-dice = The sum of three dice
classics-sums-to = Sums to {$total}
classics-orders = Orders
