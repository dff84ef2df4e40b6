// Scores, lines and an explanation as people read them.
#ifndef ANALYSIS_WORDING_H
#define ANALYSIS_WORDING_H

#include "analysis/explanation.h"
#include "notation/buffer.h"

enum { SCORE_TEXT_SIZE = 16 };

// Pawns, such as -1.25, or moves to a mate, such as #3 or #-2. `sign` is 1 for the view of the side
// to move, and -1 for the other's.
void word_score(ChessScore score, int sign, char text[SCORE_TEXT_SIZE]);

// The moves in SAN, without numbers.
void word_moves(const Position *start, const Move *moves, int count, Buffer *out);

// The same with them: "12... Nf6 13. e5".
void word_line(const Position *start, const Move *moves, int count, Buffer *out);

void word_pin(const Position *position, const Pin *pin, Buffer *out);
void word_risk(const Position *position, const PieceAtRisk *risk, Buffer *out);
// "attackers: pawn e4, knight f3".
void word_party(const Position *position, const PieceAtRisk *risk, bool attackers, Buffer *out);

// The figures of POINTS. It adds what one means, and returns it with its label.
typedef struct {
    const char *label;
    int value;
} Figure;

enum { FIGURE_MTRL, FIGURE_BRDC, FIGURE_PTSL, FIGURE_PTSW1, FIGURE_PTSW2, FIGURES };

Figure word_figure(const Appraisal *points, int side, int which, Buffer *out);

// Adds nothing unless a game would use the book.
void word_book(const Position *position, const ExplainedPosition *explained, Buffer *out);

#endif
