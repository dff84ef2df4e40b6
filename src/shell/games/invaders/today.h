// Invaders in Today, and what either look says of it.
#ifndef SHELL_GAMES_INVADERS_TODAY_H
#define SHELL_GAMES_INVADERS_TODAY_H

#include "shell/games/invaders/rulebook.h"
#include "shell/session/today_view.h"

extern const TodayView invaders_today;

void invaders_remark(const Stage *stage, Question *question);
const char *invaders_keys_advice(const Stage *stage);

#endif
