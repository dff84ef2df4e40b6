// A game in progress as lines of text: what the commands work on, and how they answer.
#ifndef HOSTS_TEXT_CONVERSATION_H
#define HOSTS_TEXT_CONVERSATION_H

#include "hosts/text/text.h"
#include "shell/session/game.h"

enum {
    CONVERSATION_LINE_SIZE = 16 << 10
}; // holds every legal move of any position, or a long path

typedef struct {
    const TextHost *host;
    Game game;
    const Rulebook *rules;
    bool done;

    Buffer line; // being put together
    char line_text[CONVERSATION_LINE_SIZE];
} Conversation;

// With a copy of `record`, unless that is NULL.
void conversation_open(Conversation *chat, const TextHost *host, const Record *record);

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

// Carries out `line` if it is a command.
bool conversation_obey(Conversation *chat, const char *line);

#endif
