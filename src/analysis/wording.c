#include "analysis/wording.h"

#include "engines/improved/score.h"
#include "notation/move_text.h"
#include "notation/pgn_walk.h"
#include "notation/say.h"

void word_score(ChessScore score, int sign, char text[SCORE_TEXT_SIZE])
{
    const int centipawns = sign * score.centipawns;
    Buffer out = buffer_over(text, SCORE_TEXT_SIZE);
    if (score.mate)
        say(&out, "#%d", sign * score.mate);
    else
        say(&out, "%s%d.%02d", centipawns < 0 ? "-" : "", magnitude(centipawns) / 100,
            magnitude(centipawns) % 100);
}

static void add_moves(const Position *start, const Move *moves, int count, bool numbered,
                      Buffer *out)
{
    Position position = *start;
    for (int i = 0; i < count && moves[i] != NO_MOVE; i++) {
        char san[MOVE_TEXT_SIZE];
        san_write(&position, moves[i], san);
        buffer_add(out, i ? " " : "");
        if (numbered && (i == 0 || position.side == WHITE)) {
            pgn_add_move_number(out, &position);
            buffer_add(out, " ");
        }
        buffer_add(out, san);
        position_play(&position, moves[i]);
    }
}

void word_moves(const Position *start, const Move *moves, int count, Buffer *out)
{
    add_moves(start, moves, count, false, out);
}

void word_line(const Position *start, const Move *moves, int count, Buffer *out)
{
    add_moves(start, moves, count, true, out);
}

static int owner_of(const Position *position, int square)
{
    return position->sides[BLACK] & BIT(square) ? BLACK : WHITE;
}

static void add_piece(const Position *position, const char *before, int square, Buffer *out)
{
    say(out, "%s%s ", before, chess_piece_names[position_kind_at(position, square)]);
    say_square(out, square);
}

void word_pin(const Position *position, const Pin *pin, Buffer *out)
{
    buffer_add(out, chess_side_names[owner_of(position, pin->pinned)]);
    add_piece(position, "'s ", pin->pinned, out);
    add_piece(position, " is pinned against the ", pin->royal, out);
    add_piece(position, " by the ", pin->pinner, out);
    say(out, ".");
}

// Such as "half a pawn" or "2.5 pawns".
static void add_pawns(int halves, Buffer *out)
{
    if (halves < 3)
        buffer_add(out, halves == 0 ? "nothing" : halves == 1 ? "half a pawn" : "a pawn");
    else
        say(out, "%d%s pawns", halves / 2, halves % 2 ? ".5" : "");
}

void word_risk(const Position *position, const PieceAtRisk *risk, Buffer *out)
{
    buffer_add(out, chess_side_names[owner_of(position, risk->square)]);
    add_piece(position, "'s ", risk->square, out);
    say(out, ": the exchange there %s ", risk->fight.loss > 0 ? "loses" : "wins");
    add_pawns(magnitude(risk->fight.loss), out);
    say(out, ".");
}

void word_party(const Position *position, const PieceAtRisk *risk, bool attackers, Buffer *out)
{
    const int side = owner_of(position, risk->square) ^ attackers;
    say(out, "%s: %s", attackers ? "attackers" : "defenders",
        risk->fight.counts[side] ? "" : "none");
    for (int i = 0; i < risk->fight.counts[side]; i++)
        add_piece(position, i ? ", " : "", risk->fight.squares[side][i], out);
}

Figure word_figure(const Appraisal *points, int side, int which, Buffer *out)
{
    static const char *const stakes[] = {[FIGURE_PTSL] = "worst loss in sight",
                                         [FIGURE_PTSW1] = "best gain in sight",
                                         [FIGURE_PTSW2] = "next best gain"};
    const Figure figures[FIGURES] = {{"MTRL", points->material},
                                     {"BRDC", points->control},
                                     {"PTSL", points->worst_loss},
                                     {"PTSW1", points->best_gain},
                                     {"PTSW2", points->second_gain}};
    const int value = figures[which].value;
    if (which == FIGURE_MTRL) {
        say(out, value ? "%s leads by " : "Material is level", chess_side_names[value < 0]);
        if (value)
            add_pawns(magnitude(value), out);
        say(out, "; a piece at risk counts half a pawn less.");
    } else if (which == FIGURE_BRDC) {
        say(out, value ? "%s has more board control" : "Board control is level",
            chess_side_names[value < 0]);
        say(out, ": attacks, development and castling.");
    } else {
        say(out, "%s's %s: ", chess_side_names[side], stakes[which]);
        add_pawns(value, out);
        say(out, ".");
    }
    return figures[which];
}

void word_book(const Position *position, const ExplainedPosition *explained, Buffer *out)
{
    for (int i = 0; i < explained->book_count; i++) {
        buffer_add(out, i ? " or " : "In a game it would not search here, but take ");
        word_moves(position, &explained->book[i], 1, out);
    }
    buffer_add(out, explained->book_count ? " from its book (BOOK)." : "");
}
