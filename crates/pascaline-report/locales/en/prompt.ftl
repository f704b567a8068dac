prompt-welcome = Type a roll, such as 2d6 or 4d6kh3. `help` tells more, and `quit` leaves.
prompt-unclear = A roll or a closing quote is missing. `help` gives examples.
prompt-help =
    3d6+2                the odds of a roll
    2d6 --target 7       the chance of a result
    2d6 ; 1d12+1         several rolls side by side
    d20+5 >= 15          the chance that something happens
    roll 4d6kh3 -n 6     really roll
    yams play            any other command; --help lists them
    dice --help          the notation, and every option
    quit                 leave; so does Ctrl-D. Ctrl-C stops a computation.
prompt-defined = The rolls that follow can use these functions.
