// Games told in words: one move by move, or many in a line each.
#ifndef HOSTS_TEXT_NARRATION_H
#define HOSTS_TEXT_NARRATION_H

#include "hosts/text/conversation.h"

enum { LISTED_AT_ONCE = 20 };

// With its notes; or for a game in real time, only its score.
void narration_tell_game(Conversation *chat, const Record *record);

// Adds the date, the players and the result to the line, and sends it.
void narration_tell_summary(Conversation *chat, const Summary *game);

// The games of the file last opened, by number, from that index on.
void narration_list_file(Conversation *chat, int first);

#endif
