// A game's descriptor: all that the shell knows of it. Each folder of shell/games exports one, and
// whatever is handed a Registry works for every game in it.
#ifndef SHELL_RECORD_GAME_TYPE_H
#define SHELL_RECORD_GAME_TYPE_H

#include "machine/machine.h"
#include "shell/record/options.h"

typedef struct Record Record;
typedef struct RecordFormat RecordFormat;
typedef struct Screens Screens;
typedef struct SolvedRules SolvedRules;
typedef struct Talk Talk;

enum { MAX_GAMES = 8, GAME_STATE_SIZE = 2048, MAX_LEGAL_MOVES = 1024 };

// Holds the game's own struct, which its flow can be entered with as it stands.
typedef struct {
    _Alignas(uint64_t) uint8_t own[GAME_STATE_SIZE];
    bool onlooker; // the words name the sides, and not "you": a loaded game may be anyone's
} GameState;

#define OWN_STATE(state) ((void *)(state)->own)

typedef enum { TURN_PLAYER, TURN_COMPUTER, TURN_NOBODY } Turn;

// For the player, or for the first of two.
typedef enum { OUTCOME_WIN, OUTCOME_DRAW, OUTCOME_LOSS, OUTCOME_NONE } Outcome;

// What a game's computer player thinks with.
typedef struct {
    void *memory; // the rulebook's engine_size() bytes, all zero at first, aligned as by malloc

    // Asked every millisecond or so, as machine_poll() is. Any answer but THINK_ON ends the search
    // with the best legal move so far. May be NULL.
    PollAnswer (*poll)(void *context);
    void *context;
    // Hears how far a long search has come, and its best move so far. May be NULL.
    void (*progress)(void *context, int depth, uint16_t move);
} Opponent;

// One search's view of its Opponent: once asked to stop, it stays stopped.
typedef struct {
    const Opponent *opponent;
    bool stopped;
} Thinking;

bool thinking_must_stop(void *thinking);

// A command that the game adds to play by text. A table of them ends at one with no name.
typedef struct {
    const char *name, *help;
    void (*answer)(const GameState *state, Buffer *out); // or NULL
    const char *operand;                                 // which may be left out; or NULL
    void (*run)(Talk *talk, const char *operand);        // with neither, it gives the game's record
    bool can_be_cut_short;                               // by Control-C, since it may take long
} Query;

// For a game of two sides that take turns.
typedef struct {
    int option; // the row that is a CLOCK_OPTION
    int (*side_to_move)(const GameState *state);
    bool (*could_win)(const GameState *state, int side); // by any series of moves
} ClockRules;

// A side is 0 or 1. players_side() gives BOTH_SIDES where two people play.
enum { NO_SIDE = -1, BOTH_SIDES = 2 };

// A game's rules and words. Nothing here draws, waits or reads a key. All that tell give whole
// sentences for the ear, with no line end after the last.
typedef struct {
    bool real_time; // a move is a RUN() of turns, and none can be undone or hinted at

    // The state before the first move; and back, into a record that has only its defaults.
    void (*begin)(GameState *state, const Record *record);
    void (*start_record)(const GameState *state, Record *record);

    // False if the move is not legal. A board game's state is then unchanged.
    bool (*play)(GameState *state, uint16_t move);
    Turn (*turn)(const GameState *state);

    Outcome (*outcome)(const GameState *state); // OUTCOME_NONE until the end
    uint32_t (*points)(const GameState *state); // what its scores are of; NULL if of outcomes

    // Results are kept apart by opponent or mode: in so many tables, from the weakest up.
    int score_tables;
    int (*score_table)(const Options *options);
    void (*name_score_table)(int table, Buffer *stored, Buffer *shown);
    uint64_t signed_tables; // a bit for each whose scores bear a name: the first of the texts

    // Returns NULL and a move, or the reason why the text is none, worded to follow it and a colon.
    const char *(*read_move)(const GameState *state, const char *text, uint16_t *move);
    void (*spell_move)(const GameState *state, uint16_t move, Buffer *out); // "Nf3", "5", "B5"
    void (*tell_board)(const GameState *state, Buffer *out);
    void (*tell_result)(const GameState *state, Buffer *out);

    // These are for games that are not in real time.
    int (*legal_moves)(const GameState *state, uint16_t moves[MAX_LEGAL_MOVES]);
    void (*tell_move)(const GameState *state, uint16_t move, Buffer *out); // before it is played
    void (*tell_rules)(const GameState *state, Buffer *out); // who is who, and how to write a move
    void (*tell_opponent)(const Options *options, Buffer *out);           // ", level 2"
    uint16_t (*choose)(const GameState *state, const Opponent *opponent); // for the computer
    uint16_t (*hint)(const GameState *state, const Opponent *opponent);   // for whoever is to play

    // The rest may be NULL.
    size_t (*engine_size)(void);
    const RecordFormat *format; // in place of our own
    const Query *queries;
    // As read_move, for a game whose moves the player may type in the letters of their language.
    const char *(*read_typed)(const GameState *state, const char *text, Language language,
                              uint16_t *move);
    void (*tell_cell)(const GameState *state, uint8_t cell, Buffer *out); // "e4, white pawn"
    // But for "Player" and "Computer". A game that has a mover() must give it.
    void (*name_side)(const Options *options, int side, Buffer *out);
    int (*players_side)(const Options *options); // if it may not be the first
    int (*mover)(const GameState *state);        // the side to move between two people, or NO_SIDE
    const char *(*slow_thinker)(const GameState *state); // its name, if it may take long to move
    void (*give_move_to)(Record *record, Turn turn);     // deals the sides anew, even in mid-game
    // Sets up a record without moves, or says why the text is no position.
    const char *(*read_position)(Record *record, const char *text);
    void (*write_position)(const GameState *state, Buffer *out);
    const char *position_flag, *position_kind; // "fen", "FEN"
    const ClockRules *clocks;
    const SolvedRules *solved;
    const char *(*fault_in)(const Options *options); // what the rows alone cannot tell; or NULL

    // If its options ask for a puzzle, gives a new game the moves that lead to one. The second
    // makes them an ordinary game's.
    void (*deal)(Record *record, const Opponent *opponent);
    void (*undeal)(Options *options);
    uint64_t puzzle_tables; // a bit for each table whose wins make a streak

    // Clears what does not apply from a game's options, since its format would not keep it.
    void (*tidy_options)(Options *options);
    int (*rating_of_table)(int table); // of that opponent, or 0 if it has none
    // Why the computer declines a draw, as a sentence; or NULL if it accepts.
    const char *(*answer_draw)(const GameState *state, const Opponent *opponent);
    const char *(*today_only)(const Options *options); // why the Original cannot play it; or NULL
} Rulebook;

// The side to move between two people, or NO_SIDE.
int rules_mover(const Rulebook *rules, const GameState *state);

// A move that the player has typed.
const char *rules_read_typed(const Rulebook *rules, const GameState *state, const char *text,
                             Language language, uint16_t *move);

// The members that a rulebook must have, for one whose functions bear the members' names.
#define COMMON_RULES                                                                               \
    .begin = begin, .start_record = start_record, .play = play, .turn = turn, .outcome = outcome,  \
    .score_table = score_table, .name_score_table = name_score_table, .read_move = read_move,      \
    .spell_move = spell_move, .tell_board = tell_board, .tell_result = tell_result
#define BOARD_GAME_RULES                                                                           \
    COMMON_RULES, .legal_moves = legal_moves, .tell_move = tell_move, .tell_rules = tell_rules,    \
                  .tell_opponent = tell_opponent, .choose = choose, .hint = hint

typedef struct {
    const char *name; // as on the command line and in files
    const char *title;
    const char *gloss;        // what to add where the name alone would not tell; or NULL
    const char *summary;      // for --help
    const OptionRow *options; // which its records hold
    const OptionRow *looks;   // settings that change only how it is shown; or NULL
    const Rulebook *rules;
    const Screens *screens;
} GameType;

typedef struct {
    const GameType *const *types;
    int count; // 1 to MAX_GAMES
} Registry;

// NULL if no game has that name, in either case.
const GameType *registry_find(const Registry *registry, const char *name);
int registry_index(const Registry *registry, const GameType *type);

// The games' engines lie one after another in one block of memory.
size_t registry_engine_size(const Registry *registry);
void *registry_engine(const Registry *registry, const GameType *type, void *memory);

#endif
