// A game in progress as lines of text: what the commands work on, and how they answer.
#ifndef HOSTS_TEXT_CONVERSATION_H
#define HOSTS_TEXT_CONVERSATION_H

#include "hosts/text/text.h"
#include "shell/archive/game_file.h"
#include "shell/session/game.h"

enum {
    CONVERSATION_LINE_SIZE = 16 << 10
}; // holds every legal move of any position, or a long path

// Large: give it static storage.
typedef struct {
    const TextHost *host;
    Game game;
    const Rulebook *rules;
    bool done;
    GameFile file;   // the one last opened
    Record incoming; // on its way to being played or told

    Buffer line; // being put together
    char line_text[CONVERSATION_LINE_SIZE];
} Conversation;

void conversation_open(Conversation *chat, const TextHost *host);

// Plays on from a copy of `record`, a board game.
void conversation_take_up(Conversation *chat, const Record *record);

// Charges the mover's clock, if the game has one.
void conversation_tick(Conversation *chat, bool lets_run);

// Adds to the line, as say() does, and sends it.
void conversation_tell(Conversation *chat, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void conversation_send(Conversation *chat);

// The next line that is not blank, trimmed; or NULL once play is done.
char *conversation_listen(Conversation *chat);

void conversation_pass_on_notices(Conversation *chat);

// The game and its opponent, who is who, and the board unless it is the usual start.
void conversation_introduce(Conversation *chat);

// Sends the line about a change to the game, with the result if it is over. The change is stored by
// then: what the player has heard is never lost.
void conversation_report(Conversation *chat);

#endif
