game-throws = Throws
game-player = Player {$player}
game-computer = Computer
game-nothing-to-undo = There is nothing to undo.
game-nothing-to-redo = There is nothing to redo.
game-review = Review
game-review-heading = Review:
game-last-is-kept = A new game begins. The last one stays saved.
