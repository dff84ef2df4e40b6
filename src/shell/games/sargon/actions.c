// What the player can ask for in chess alone.
#include "notation/fen.h"
#include "shell/draw/icons.h"
#include "shell/games/sargon/editor.h"
#include "shell/games/sargon/notepad.h"
#include "shell/games/sargon/rulebook.h"
#include "shell/games/sargon/screens.h"
#include "shell/session/exports.h"
#include "shell/session/start_page.h"

static void move_now(Session *session)
{
    session->stage.hurried = true;
    game_note_help(session_game(session));
}

// After a resignation the book asks for another game, and No leads to set-up with the board as it
// is.
static void answer_another_game(Session *session, int key)
{
    session->scene = SCENE_PLAY;
    session->stage.state = session_game(session)->state;
    CHESS_OF(&session->stage.state)->dialogue.asking = CHESS_ASK_ANOTHER;
    controls_queue(&session->controls, (Event)key);
}

#define ANOTHER_GAME(key)                                                                          \
    .plain_keys = {(key), (key) - 'a' + 'A'}, .applies = session_replays_own_ending,               \
    .perform_with = answer_another_game, .argument = (key), .leaves_screen = true

static void copy_fen(Session *session)
{
    char fen[FEN_SIZE];
    Buffer out = buffer_over(fen, sizeof fen);
    sargon_write_fen(&session->stage.state, &out);
    export_copy(session, fen, "The position", "FEN");
}

static void copy_pgn(Session *session)
{
    export_copy(session, archive_text_of(session->archive, session_record(session)).text,
                "The game", "PGN");
}

static const char *is_not_thinking(const Session *session)
{
    return session->stage.question.thinking || session->stage.hint.searching
               ? NULL
               : "SARGON is not thinking just now.";
}

// On a table, Why takes its place for an opponent that never does.
static bool may_think_long(const Session *session)
{
    return !session_is_today(session) || sargon_rulebook.slow_thinker(&session->stage.state);
}

static void offer_improved(Session *session)
{
    session->stage.scratch[OFFERS_IMPROVED] ^= 1;
}

static void change_colour(Session *session)
{
    session->stage.scratch[SETS_UP_BLACK] ^= 1;
}

// Has the flow go to the square, and types the book's code there.
static void type_piece(Session *session, uint8_t square, int kind)
{
    const uint8_t piece = editor_piece_for(
        square, (uint8_t)(kind | (session->stage.scratch[SETS_UP_BLACK] ? PIECE_BLACK : 0)));
    const char code[] = {fen_piece_letter((uint8_t)kind), ',', piece & PIECE_BLACK ? 'b' : 'w', ',',
                         piece & PIECE_MOVED ? '1' : '0', '\0'};
    controls_queue(&session->controls, (Event)(EVENT_CELL + square));
    for (const char *key = kind == NO_PIECE ? "0" : code; *key; key++)
        controls_queue(&session->controls, (uint8_t)*key);
    session->stage.scratch[HELD_PIECE] = session->stage.scratch[CHOSEN_SQUARE] = 0;
}

// The keys and the gamepad show their square all along.
static void choose_piece(Session *session, int kind)
{
    const Stage *stage = &session->stage;
    const uint8_t cursor = CHESS_OF(&stage->state)->dialogue.cursor;
    if (stage->scratch[CHOSEN_SQUARE] == cursor + 1 ||
        (session->controls.answer != NO_FOCUS && !session->controls.hovering))
        type_piece(session, cursor, kind % (KING + 1));
    else
        session->stage.scratch[HELD_PIECE] = (uint8_t)(kind % (KING + 1) + 1);
    session->controls.answer = NO_FOCUS;
}

static void choose_square(Session *session, int square)
{
    uint8_t *scratch = session->stage.scratch;
    square %= SQUARE_COUNT;
    if (scratch[HELD_PIECE]) {
        type_piece(session, (uint8_t)square, scratch[HELD_PIECE] - 1);
    } else {
        scratch[CHOSEN_SQUARE] = (uint8_t)(square + 1);
        controls_queue(&session->controls, (Event)(EVENT_CELL + square));
    }
}

static const char *has_too_many(const Session *session)
{
    return session->stage.question.fault[0] ? session->stage.question.fault : NULL;
}

static void end_set_up(Session *session)
{
    controls_queue(&session->controls, KEY_ESCAPE);
}

static void clear_board(Session *session)
{
    __builtin_memset(CHESS_OF(&session->stage.state)->position.squares, NO_PIECE, SQUARE_COUNT);
    messages_announce(&session->messages, "The board is empty.");
    session_redraw(session);
}

static bool plays_black(const Session *session)
{
    const Stage *stage = &session->stage;
    return stage->type->rules == &sargon_rulebook &&
           CHESS_OF(&stage->state)->options.player == BLACK;
}

static void flip(Session *session)
{
    session->stage.kept[FLIPPED] ^= 1;
    messages_announce(&session->messages, "The board is turned round.");
}

static bool is_on_a_board(const Session *session)
{
    return session->stage.question.in_game || session->stage.question.editing;
}

static bool is_no_study(const Session *session)
{
    return session->scene != SCENE_STUDY;
}

static bool can_set_up(const Session *session)
{
    return !session->stage.question.editing && !session->draft.played;
}

static bool can_take_an_opening(const Session *session)
{
    return start_page_is_on_top(session) && !session->draft.set_up &&
           session->draft.facts.score == SCORE_OPEN;
}

static void list_openings(Session *session)
{
    menus_open(&session->menus, PAGE_OWN);
}

static bool has_an_opening(const Session *session)
{
    return menus_top(&session->menus) == PAGE_OWN && session->draft.facts.given > 0;
}

static void drop_opening(Session *session)
{
    record_start(&session->draft, session->draft.type, &session->draft.options, 0);
    menus_close(&session->menus, PAGE_OWN);
}

static void set_up(Session *session)
{
    session->scene = SCENE_PLAY;
    session->stage.dealt = false;
    editor_begin(&session->stage);
    messages_announce(&session->messages,
                      "Setting up. Choose a piece and a square, in either order.");
}

// The editor leads to the analysis board.
static void set_up_from_here(Session *session)
{
    if (session->scene == SCENE_PLAY) {
        game_note_help(session_game(session));
    }
    set_up(session);
}

static void set_up_afresh(Session *session)
{
    chess_initial_diagram(&CHESS_OF(&session->stage.state)->position);
    set_up(session);
}

static void set_up_again(Session *session)
{
    const ChessNotepad *notes = (void *)&session->notepads[session_index(session)];
    chess_initial_diagram(&CHESS_OF(&session->stage.state)->position);
    if (notes->draft_count > 0)
        CHESS_OF(&session->stage.state)->position = notes->drafts[notes->draft_count - 1];
    set_up(session);
}

static const char *lacks_earlier_draft(const Session *session)
{
    return NOTEPAD_OF(&session->stage)->draft_count > 1 ? NULL : "There is no change to take back.";
}

static void undo_change(Session *session)
{
    editor_undo(&session->stage);
    messages_announce(&session->messages, "Change taken back.");
}

static void type_fen(Session *session)
{
    Buffer field = buffer_over(session->menus.states[PAGE_PASTE].field, FIELD_SIZE);
    sargon_write_fen(&session->stage.state, &field);
    menus_open(&session->menus, PAGE_PASTE);
}

static void change_side(Session *session)
{
    CHESS_OF(&session->stage.state)->position.side ^= 1;
}

static void tell_side(const Session *session, Buffer *out)
{
    buffer_add(out, chess_side_names[CHESS_OF(&session->stage.state)->position.side]);
}

static void next_brush(Session *session)
{
    session->stage.kept[BRUSH] = (uint8_t)((session->stage.kept[BRUSH] + 1) % PALETTE_SIZE);
}

static void tell_brush(const Session *session, Buffer *out)
{
    editor_name_brush(session->stage.kept[BRUSH], out);
}

static void change_castling(Session *session, int rook)
{
    if (!editor_change_castling(&CHESS_OF(&session->stage.state)->position, (uint8_t)rook))
        messages_say(&session->messages,
                     "That needs the king and that rook on their first squares.");
}

#define CASTLES(name, rook)                                                                        \
    static bool name(const Session *session)                                                       \
    {                                                                                              \
        return editor_may_castle(&CHESS_OF(&session->stage.state)->position, rook);                \
    }

CASTLES(white_short, SQUARE(7, 0))
CASTLES(white_long, SQUARE(0, 0))
CASTLES(black_short, SQUARE(7, 7))
CASTLES(black_long, SQUARE(0, 7))

#define IN_EDITOR    .needs = (IN_TODAY | EDITING)
#define IN_SET_UP    .needs = (IN_ORIGINAL | EDITING)
#define SWITCH(rank) .ranks = {[LIST_OWN] = (rank), [LIST_MENU] = 20 + (rank)}, IN_EDITOR
#define MOVE_NOW     "Move now", .keys = {KEY_F(6), KEY_CONTROL('N')}, .perform = move_now
#define FLIP_KEYS    .keys = {KEY_F(5), KEY_CONTROL('B')}

#define TURN_BOARD                                                                                 \
    "Chess: play Black from below", FLIP_KEYS,                                                     \
        .needs = IN_ORIGINAL, .setting = &sargon_looks[LOOK_TURN_BOARD],                           \
        .said = {"White is always at the bottom.", "When you play Black, Black is at the bottom."}

// clang-format off
const ActionRow sargon_actions[] = {
    {MOVE_NOW, .ranks = {[LIST_MENU] = 60}, .help = "chess: move now", .needs = THINKING,
     .closes_pages = true},
    {MOVE_NOW, .ranks = {[BAR_OF_GAME] = 72, [BAR_OF_TABLE] = 50}, .icon = ICON_HURRY,
     .needs = IN_PLAY | IN_GAME, .applies = may_think_long, .obstacle = is_not_thinking},
    {ANOTHER_GAME('y')},
    {"Set up from here", .ranks = {[LIST_MENU] = 70}, ANOTHER_GAME('n')},
    {"Copy the position (FEN)", .ranks = {[LIST_MENU] = 130}, .needs = CAN_COPY,
     .applies = is_on_a_board, .perform = copy_fen, .closes_pages = true},
    {"Copy the game (PGN)", .ranks = {[LIST_MENU] = 140}, .keys = {0, KEY_CONTROL('C')},
     .needs = CAN_COPY | IN_GAME, .applies = is_no_study, .perform = copy_pgn,
     .closes_pages = true},
    {"Flip", .ranks = {[LIST_MENU] = 110, [BAR_OF_GAME] = 80, [BAR_OF_TABLE] = 40}, FLIP_KEYS,
     .icon = ICON_FLIP, .help = "chess: turn the board", .needs = IN_TODAY, .perform = flip,
     .closes_pages = true},
    {TURN_BOARD, .ranks = {[LIST_SETTINGS] = 100}},
    {TURN_BOARD, .ranks = {[LIST_MENU] = 110}, .applies = plays_black},
    {"Chess: white on black", .ranks = {[LIST_SETTINGS] = 100}, .needs = IN_ORIGINAL,
     .setting = &sargon_looks[LOOK_INVERSE]},
    {"Chess: piece letters", .ranks = {[LIST_SETTINGS] = 100},
     .setting = &general_settings[SETTING_LETTERS]},
    {"Chess: encoding", .ranks = {[LIST_SETTINGS] = 100},
     .setting = &general_settings[SETTING_ENCODING]},

    {.id = ACTION_OFFER_IMPROVED, .needs = IN_ORIGINAL, .perform = offer_improved},
    {.id = ACTION_SET_UP_COLOUR, IN_SET_UP, .perform = change_colour},
    {.id = ACTION_SET_UP_PIECE, IN_SET_UP, .perform_with = choose_piece},
    {.id = ACTION_SET_UP_SQUARE, IN_SET_UP, .perform_with = choose_square},
    {.id = ACTION_SET_UP_DONE, IN_SET_UP, .obstacle = has_too_many, .perform = end_set_up},
    {"Clear", ACTION_CLEAR_BOARD, {[LIST_MENU] = 12, [BAR_OF_TABLE] = 10}, .icon = ICON_BIN,
     .needs = EDITING, .perform = clear_board, .closes_pages = true},

    {"Opening", .ranks = {[LIST_START] = 15}, .applies = can_take_an_opening,
     .perform = list_openings},
    {"No opening", .ranks = {[LIST_OWN_PAGE] = 30}, .applies = has_an_opening,
     .perform = drop_opening},
    {"Set up", .ranks = {[LIST_START] = 20}, .needs = IN_TODAY, .applies = can_set_up,
     .perform = set_up_again, .leaves_screen = true},
    {"Set up from here", .ranks = {[LIST_MENU] = 125}, .needs = IN_TODAY | IN_GAME,
     .perform = set_up_from_here, .leaves_screen = true, .keeps_view = true},
    {"Undo", .ranks = {[LIST_MENU] = 12, [BAR_OF_GAME] = 50, [BAR_OF_TABLE] = 5}, .icon = ICON_UNDO,
     .keys = {KEY_F(2), KEY_CONTROL('U'), KEY_CONTROL('Z')}, IN_EDITOR,
     .obstacle = lacks_earlier_draft, .perform = undo_change, .closes_pages = true},
    {"Reset", .ranks = {[LIST_MENU] = 13, [BAR_OF_TABLE] = 20}, .icon = ICON_RESET, IN_EDITOR,
     .perform = set_up_afresh, .closes_pages = true},
    {"FEN", .ranks = {[LIST_MENU] = 14, [BAR_OF_TABLE] = 50}, .icon = ICON_PEN, IN_EDITOR,
     .perform = type_fen},
    {"Piece", .ranks = {[LIST_MENU] = 15}, IN_EDITOR, .tell_value = tell_brush,
     .perform = next_brush},
    {"To move", SWITCH(1), .tell_value = tell_side, .perform = change_side},
    {"White may castle short", SWITCH(2), .is_on = white_short, .perform_with = change_castling,
     .argument = SQUARE(7, 0)},
    {"White may castle long", SWITCH(3), .is_on = white_long, .perform_with = change_castling,
     .argument = SQUARE(0, 0)},
    {"Black may castle short", SWITCH(4), .is_on = black_short, .perform_with = change_castling,
     .argument = SQUARE(7, 7)},
    {"Black may castle long", SWITCH(5), .is_on = black_long, .perform_with = change_castling,
     .argument = SQUARE(0, 7)},
    {0},
};
// clang-format on
