// The options that a GUI can set.
#ifndef APPS_SARGON_UCI_OPTIONS_H
#define APPS_SARGON_UCI_OPTIONS_H

#include "games/sargon/opponent.h"

enum { UCI_MAX_LEVEL = CHESS_BOOK_LEVELS };

typedef enum {
    UCI_STYLE,
    UCI_LEVEL,
    UCI_THREADS,
    UCI_HASH,
    UCI_OWN_BOOK,
    UCI_MULTI_PV,
    UCI_MOVE_OVERHEAD,
    UCI_PONDER,
    UCI_LIMIT_STRENGTH,
    UCI_ELO,
    UCI_SEED,
    UCI_ANALYSE_MODE,
    UCI_SHOW_WDL,
    UCI_SCORE_BYTE,
    UCI_OPTION_COUNT
} UciOptionId;

typedef enum { UCI_SPIN, UCI_CHECK, UCI_COMBO } UciOptionType;

// The value of a check or a combo is the index of one of its words.
typedef struct {
    const char *name;
    UciOptionType type;
    int initial, least, most;
    const char *words[2];
} UciOption;

extern const UciOption UCI_OPTIONS[UCI_OPTION_COUNT];

#endif
