// A copy of the program, as far as its archive and one game. The test makes the moves of both
// sides.
#ifndef ARCHIVE_COPY_H
#define ARCHIVE_COPY_H

#include "archive/memory_storage.h"
#include "records/fixture.h"
#include "shell/archive/intake.h"
#include "shell/session/game.h"
#include "support/test.h"

// At tic-tac-toe, for whoever begins.
#define WIN  "1 4 2 5 3"
#define LOSS "1 4 2 5 7 6"

typedef struct {
    Archive archive;
    Game game;
    Record incoming;
} Copy;

extern Copy one, two;

// For cmocka: both copies start on an empty storage.
int start_afresh(void **state);
#define FRESH(test) cmocka_unit_test_setup(test, start_afresh)

// Whatever it had in memory is lost, as by a kill.
void restart(Copy *copy);

// Moves are parted by spaces. A match of tic-tac-toe is for one point.
void begin(Copy *copy, const GameType *type, const char *moves);
void begin_seeded(Copy *copy, const GameType *type, uint16_t seed);
void play(Copy *copy, const char *moves);
bool resume(Copy *copy, const GameType *type);
void open_text(Copy *copy, const char *text);

const Intake *add_text(Copy *copy, const char *text);
const char *backup_of(Copy *copy); // good until the next call

// These look at the storage afresh.
int games_in(Copy *copy);
int games_with(Copy *copy, const char *part); // of their text
const char *scores_in(Copy *copy);            // its lines, without the heading and the end

const char *file_of(const Copy *copy); // the name of its game's
int count_notices(Copy *copy);

#endif
