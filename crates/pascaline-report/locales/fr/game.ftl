game-throws = Lancers
game-player = Joueur {$player}
game-computer = Ordinateur
game-nothing-to-undo = Il n’y a rien à annuler.
game-nothing-to-redo = Il n’y a rien à refaire.
game-review = Bilan
game-review-heading = Bilan :
game-last-is-kept = Une nouvelle partie commence. La précédente reste enregistrée.
