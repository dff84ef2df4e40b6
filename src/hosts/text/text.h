// The board games as plain lines, for screen readers, pipes and dumb terminals. Every line is whole
// sentences: no escape codes, no pictures made of characters, and no prompt left hanging.
#ifndef HOSTS_TEXT_TEXT_H
#define HOSTS_TEXT_TEXT_H

#include "machine/machine.h"
#include "shell/archive/archive.h"

typedef struct {
    // The next line, which may be changed in place; NULL ends play.
    char *(*read_line)(void *context);
    // Shows text and a line end at once. False ends play.
    bool (*write_line)(void *context, const char *text);
    // Tells of trouble with a file, apart from the play.
    void (*warn)(void *context, const char *text);
    // Between a call with true and one with false, Control-C ends nothing but makes `poll` answer
    // THINK_NO_LONGER.
    void (*catch_interrupt)(bool catching);
    PollAnswer (*poll)(void *context);
    void *context;

    Archive *archive;
    void *engine_memory; // registry_engine_size() bytes, as for an Opponent
} TextHost;

// Asks which board game to play. NULL if the player named none.
const GameType *text_choose_game(const TextHost *host);

// Plays on from `record`, a board game, until the player quits or input ends. If it is the first of
// a file of many, `collection` is that file, to pick another from; or else NULL.
void text_play(const TextHost *host, const Record *record, const char *collection, size_t size);

// Tells every move and the result; for a game in real time, the score.
void text_replay(const TextHost *host, const Record *record);

#endif
