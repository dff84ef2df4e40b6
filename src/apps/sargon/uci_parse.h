// Turns one line from a GUI into a command. It is a pure function, and takes any text.
#ifndef APPS_SARGON_UCI_PARSE_H
#define APPS_SARGON_UCI_PARSE_H

#include "analysis/tracked_position.h"
#include "apps/sargon/uci_options.h"

typedef enum {
    UCI_NOTHING,
    UCI_IDENTIFY,
    UCI_IS_READY,
    UCI_SET_OPTION,
    UCI_NEW_GAME,
    UCI_POSITION,
    UCI_BAD_POSITION,
    UCI_GO,
    UCI_STOP,
    UCI_PONDER_HIT,
    UCI_QUIT
} UciVerb;

typedef enum {
    GO_WHITE_TIME,
    GO_BLACK_TIME,
    GO_WHITE_INCREMENT,
    GO_BLACK_INCREMENT,
    GO_MOVES_TO_GO,
    GO_DEPTH,
    GO_NODES,
    GO_MATE,
    GO_MOVE_TIME,
    GO_NUMBER_COUNT
} GoNumber;

enum { GO_NOT_GIVEN = -1, UCI_REMARK_SIZE = 200 };

typedef struct {
    int64_t numbers[GO_NUMBER_COUNT]; // from 0 to 10^15, or GO_NOT_GIVEN
    bool infinite, ponder;
    MoveList only; // legal and distinct; empty for all moves
} UciGo;

typedef struct {
    UciVerb verb;
    char remark[UCI_REMARK_SIZE]; // what was wrong with the line, in printable ASCII; often empty
    union {
        TrackedPosition game;
        UciGo go;
        struct {
            UciOptionId id;
            int value; // within the option's range
        } option;
    };
} UciCommand;

// `position` is what the moves of `go searchmoves` are played in.
void uci_parse(const char *line, const Position *position, UciCommand *command);

#endif
