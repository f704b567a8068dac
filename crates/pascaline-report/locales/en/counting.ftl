counting-ways = Ways
counting-two-dice = The table of the two dice
counting-two-dice-how = The first die chooses the row, and the second the column. The {$rows} × {$columns} = {$cells} cells are equally likely, so it is enough to count those that give a result.
counting-convolution = One die after another
counting-convolution-how = Each new die adds one of its faces to a total of the dice before it. To count the ways to make a total, add up the ways to make the totals that lead to it. This is called a convolution.
counting-dice = {COUNT($dice, "die", "dice")}
counting-first-step = With {$dice} dice, {$total} is {$additions}: {COUNT($ways, "way", "ways")}.
counting-step = With {$dice} dice, {$total} is {$additions}. Each first number is a total of the earlier dice, whose ways are in the column before: {$terms} = {$ways} ways.
counting-and-so-on = The same step is repeated until all {$dice} dice are added.
counting-constant = Last, {$constant} is added to every total, which does not change its ways.
counting-mean = The mean, written out
counting-mean-how = It is the sum of the products pᵢ × xᵢ, where the result xᵢ has the chance pᵢ.
