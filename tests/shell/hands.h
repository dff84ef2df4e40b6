// A player at a host that draws: what is written where, and the pointer on it.
#ifndef SHELL_HANDS_H
#define SHELL_HANDS_H

#include "games/sargon/reader.h"
#include "shell/player.h"

#define WINDOW   (DESKTOP | HOST_SHAPES)
#define BROWSER  (HOST_KEY_RELEASES | HOST_TALL | HOST_FIELDS | HOST_MUST_BE_ASKED)
#define PHONE    (BROWSER | HOST_TOUCH)
#define TERMINAL (HOST_CELLS | HOST_CAN_QUIT | HOST_CONTROL_KEYS)

// For the next session, or for this one. Its letters are all as wide as a wide font's mean.
void use_host(unsigned features, double width, double height);
Surface surface_for(unsigned features, double width, double height);

void start_today(const GameType *game); // at its dialog
void start_today_record(LaunchKind kind, const char *text);
// Sets a row of the dialog that is open.
void set_row(const char *label, const char *word);

// NULL if there is none.
const HitArea *area_named(const char *name);
const Shape *written(const char *text); // the first that has it
// The middle of one that must be there, in the host's points.
Vector place_of(const char *name);
Vector place_of_cell(int cell);
Vector place_of_kind(HitKind kind);
const char *name_of_cell(int cell);
// The same for a square of the chess board.
#define AT(name)   place_of_cell(chess_square_named(name))
#define NAME(name) name_of_cell(chess_square_named(name))

void point_at(Vector place);
void hold_at(Vector place);
void let_go_at(Vector place);
void click_at(Vector place);
void drag(Vector from, Vector to);
void play(const char *move); // typed, and waits for the reply
void take(int cell);         // by a click, and waits for the reply
void fill_in(const char *label, const char *text);

// Fails unless that has been announced since the last such check.
#define assert_heard(words)                                                                        \
    do {                                                                                           \
        assert_contains(seen.heard, words);                                                        \
        seen.heard[0] = '\0';                                                                      \
    } while (0)

#endif
