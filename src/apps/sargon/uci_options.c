#include "apps/sargon/uci_options.h"

#include "analysis/rating.h"
#include "analysis/search.h"

const UciOption UCI_OPTIONS[UCI_OPTION_COUNT] = {
    [UCI_STYLE] = {"Style", UCI_COMBO, CHESS_STYLE_1978, .words = {"1978", "Improved"}},
    [UCI_LEVEL] = {"Level", UCI_SPIN, 0, .least = 0, .most = UCI_MAX_LEVEL},
    [UCI_THREADS] = {"Threads", UCI_SPIN, 1, .least = 1, .most = MAX_THREADS},
    [UCI_HASH] = {"Hash", UCI_SPIN, DEFAULT_MEGABYTES, .least = 1, .most = MAX_MEGABYTES},
    [UCI_OWN_BOOK] = {"OwnBook", UCI_CHECK, true, .words = {"false", "true"}},
    [UCI_MULTI_PV] = {"MultiPV", UCI_SPIN, 1, .least = 1, .most = 500},
    [UCI_MOVE_OVERHEAD] = {"Move Overhead", UCI_SPIN, 30, .least = 0, .most = 10000},
    [UCI_PONDER] = {"Ponder", UCI_CHECK, false, .words = {"false", "true"}},
    [UCI_LIMIT_STRENGTH] = {"UCI_LimitStrength", UCI_CHECK, false, .words = {"false", "true"}},
    [UCI_ELO] = {"UCI_Elo", UCI_SPIN, 1500, .least = RATING_LEAST, .most = RATING_MOST},
    [UCI_SEED] = {"Seed", UCI_SPIN, 0, .least = 0, .most = INT32_MAX},
    [UCI_ANALYSE_MODE] = {"UCI_AnalyseMode", UCI_CHECK, false, .words = {"false", "true"}},
    [UCI_SHOW_WDL] = {"UCI_ShowWDL", UCI_CHECK, false, .words = {"false", "true"}},
    [UCI_SCORE_BYTE] = {"ScoreByte", UCI_CHECK, true, .words = {"false", "true"}},
};
