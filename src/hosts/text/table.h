// One game in progress by text: what the commands work on, and how they answer.
#ifndef HOSTS_TEXT_TABLE_H
#define HOSTS_TEXT_TABLE_H

#include "hosts/text/text.h"
#include "shell/record/rulebook.h"

enum { TABLE_LINE_SIZE = 16 << 10 }; // holds every legal move of any position, or a long path

typedef struct {
    const TextHost *host;
    const Rulebook *rules;
    Record *record;
    GameState state; // after the record's moves
    Opponent opponent;
    bool done;

    Buffer line; // being put together
    char line_text[TABLE_LINE_SIZE];
} Table;

void table_open(Table *table, const TextHost *host);

// Adds to the line, as say() does, and sends it.
void table_tell(Table *table, const char *format, ...) __attribute__((format(printf, 2, 3)));
void table_send(Table *table);

// The next line that is not blank, trimmed; or NULL once play is done.
char *table_listen(Table *table);

void table_pass_on_notices(Table *table);

// The game and its opponent, who is who, and the board unless it is the usual start.
void table_introduce(Table *table);

// Saves the game as it now stands, and only then sends the line, with the result if it is over:
// what the player has heard is never lost.
void table_settle(Table *table);

// Carries out `line` if it is a command.
bool table_obey(Table *table, const char *line);

#endif
