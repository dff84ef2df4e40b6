// Each sentence says only what cause.c has proved.
#include "analysis/cause.h"

#include "notation/ascii.h"
#include "notation/move_text.h"
#include "notation/say.h"

static void say_piece(Buffer *out, const Position *position, int square)
{
    say(out, "the %s on ", chess_piece_names[position_kind_at(position, square)]);
    say_square(out, square);
}

void cause_say(Buffer *out, const Position *before, Move played, const Cause *cause)
{
    if (cause->kind == CAUSE_STALEMATE)
        say(out, "This is stalemate.");
    if (cause->move == NO_MOVE)
        return;
    Position position = *before;
    if (!cause->missed)
        position_play(&position, played);
    char san[MOVE_TEXT_SIZE];
    san_write(&position, cause->move, san);

    if (cause->kind == CAUSE_HANGING && !cause->missed) {
        say(out, "This leaves ");
        say_piece(out, &position, cause->targets[0]);
        say(out, " hanging: %s takes it.", san);
        return;
    }
    say(out, "This %s %s, which ", cause->missed ? "misses" : "allows", san);
    if (cause->kind == CAUSE_MATE) {
        say(out, "%s mate.", ascii_is_among('#', san) ? "is" : "forces");
        return;
    }
    say(out, cause->kind == CAUSE_FORK ? "forks " : "takes ");
    say_piece(out, &position, cause->targets[0]);
    if (cause->kind == CAUSE_FORK) {
        say(out, " and ");
        say_piece(out, &position, cause->targets[1]);
    }
    say(out, cause->kind == CAUSE_HANGING    ? " for nothing."
             : cause->kind == CAUSE_EXCHANGE ? " and comes out ahead there."
                                             : ".");
}
