// What a player may type in place of a move.
#ifndef HOSTS_TEXT_COMMANDS_H
#define HOSTS_TEXT_COMMANDS_H

#include "hosts/text/conversation.h"

// Carries out `line` if it is a command.
bool commands_obey(Conversation *chat, const char *line);

#endif
