// The commands that concern stored games and files, and not the game in progress.
#ifndef HOSTS_TEXT_ARCHIVE_COMMANDS_H
#define HOSTS_TEXT_ARCHIVE_COMMANDS_H

#include "hosts/text/conversation.h"

void command_save(Conversation *chat, const char *path);
void command_tally(Conversation *chat, const char *nothing);
void command_results(Conversation *chat, const char *nothing);
void command_games(Conversation *chat, const char *word);
void command_resume(Conversation *chat, const char *id);
void command_replay(Conversation *chat, const char *id);
void command_remove(Conversation *chat, const char *id);
void command_restore(Conversation *chat, const char *id);
void command_backup(Conversation *chat, const char *path);
void command_open(Conversation *chat, const char *path);
void command_list(Conversation *chat, const char *number);
void command_pick(Conversation *chat, const char *number);

// Reads a text into the conversation's file. False for want of memory.
bool command_read_games(Conversation *chat, const char *bytes, size_t size);

#endif
