// SARGON plays itself for up to ten moves, from the start position or from a FEN.
//
//     cc self_play.c $(pkg-config --cflags --libs sargon) -o self_play
#include <stdio.h>

#include <sargon.h>

int main(int argc, char **argv)
{
    Sargon *sargon = sargon_create();
    if (!sargon)
        return 1;

    SargonStatus status = sargon_set_position(sargon, argc > 1 ? argv[1] : NULL);
    for (int ply = 0; ply < 20 && status == SARGON_OK; ply++) {
        SargonResult result;
        status = sargon_search(sargon, 3, 0, &result);
        if (status == SARGON_OK) {
            puts(result.move.text);
            status = sargon_play(sargon, result.move.text);
        }
    }

    if (status == SARGON_NO_MOVE)
        puts(sargon_in_check(sargon) ? "checkmate" : "stalemate");
    else if (status != SARGON_OK)
        fprintf(stderr, "%s\n", sargon_error(sargon));
    sargon_destroy(sargon);
    return status != SARGON_OK && status != SARGON_NO_MOVE;
}
