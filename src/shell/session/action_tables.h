// The shell's own actions. Each game adds its own.
#ifndef SHELL_SESSION_ACTION_TABLES_H
#define SHELL_SESSION_ACTION_TABLES_H

#include "shell/session/action_row.h"

extern const ActionRow navigation_actions[], play_actions[], replay_actions[], page_actions[],
    archive_actions[], file_actions[], today_actions[], study_actions[], share_actions[],
    name_actions[];

#endif
