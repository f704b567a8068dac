prompt-welcome = Tapez un jet, comme 2d6 ou 4d6kh3. `aide` en dit plus, et `quitter` termine.
prompt-unclear = Il manque un jet ou un guillemet fermant. `aide` donne des exemples.
prompt-help =
    3d6+2                les chances d’un jet
    2d6 --cible 7        la probabilité d’un résultat
    2d6 ; 1d12+1         plusieurs jets côte à côte
    d20+5 >= 15          la probabilité d’un événement
    lancer 4d6kh3 -n 6   lancer pour de bon
    yams jouer           toute autre commande ; --aide en donne la liste
    dés --aide           la notation, et toutes les options
    quitter              sortir, comme Ctrl-D. Ctrl-C arrête un calcul.
prompt-defined = Les jets suivants peuvent utiliser ces fonctions.
