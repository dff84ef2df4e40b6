// Chess in Today: what a square means, and what stands round the board.
#include "shell/games/sargon/today.h"

#include "analysis/openings.h"
#include "games/sargon/reader.h"
#include "games/sargon/wording.h"
#include "notation/ascii.h"
#include "shell/draw/phrase.h"
#include "shell/games/sargon/dialog.h"
#include "shell/games/sargon/editor.h"
#include "shell/games/sargon/notepad.h"
#include "shell/games/sargon/study.h"
#include "shell/session/host.h"

#define EDITOR_HEIGHT (3 * TARGET + 4)

int sargon_lower_side(const Stage *stage)
{
    const bool is_own = stage->record && !stage->record->players[0][0] &&
                        !sargon_is_for_two(&stage->record->options) &&
                        !sargon_is_being_set_up(&stage->state);
    const int side = stage->study ? STUDY_OF(stage)->lower_side
                     : is_own     ? stage->record->options.values[SARGON_PLAYER]
                                  : stage->record && record_seat(stage->record) == BLACK;
    return side ^ stage->kept[FLIPPED];
}

Bounds sargon_square_bounds(const Stage *stage, Bounds board, int square)
{
    return bounds_cell(
        board, 8, 8, square ^ (sargon_lower_side(stage) == BLACK ? SQUARE(7, 0) : SQUARE(0, 7)), 0);
}

static void follow(Stage *stage)
{
    ChessNotepad *notes = NOTEPAD_OF(stage);
    const uint64_t moves =
        hash_bytes(hash_bytes(0, stage->record->start, sizeof stage->record->start),
                   stage->record->moves, (size_t)stage->step * sizeof(Move));
    if (sargon_is_being_set_up(&stage->state))
        editor_follow(stage);
    if (moves != notes->opening_is_for)
        notes->opening = sargon_opening(stage->record, stage->step);
    notes->opening_is_for = moves;
}

static void ask(const Stage *stage, Question *question)
{
    const ChessDialogue *dialogue = &CHESS_OF(&stage->state)->dialogue;
    const bool turned = sargon_lower_side(stage) == BLACK;
    question->board = (Board){SQUARE_COUNT, 8, turned ? -1 : 1, turned ? 1 : -1,
                              .home = turned ? SQUARE(4, 6) : SQUARE(4, 1)};
    question->drags = true;
    if (sargon_is_being_set_up(&stage->state)) {
        editor_ask(stage, question);
    } else if (dialogue->asking == CHESS_ASK_PROMOTION) {
        question->topic = CHESS_ASK_PROMOTION;
        sargon_ask_promotion(question);
    } else if (dialogue->selected != NO_SQUARE) {
        question->lifted = dialogue->selected;
        sargon_remark_on_lifting(stage, question);
    }
}

// The dialogue's cursor is where the pawn is going.
static Taking ask_for_promotion(Stage *stage, Move move)
{
    ChessDialogue *dialogue = &CHESS_OF(&stage->state)->dialogue;
    dialogue->asking = CHESS_ASK_PROMOTION;
    dialogue->selected = MOVE_FROM(move);
    dialogue->cursor = MOVE_TO(move);
    stage->typed[0] = '\0';
    return TAKE_USED;
}

static Taking take_promotion(ChessDialogue *dialogue, Event event, uint16_t *move)
{
    const int named = EVENT_IS_CELL(event) ? -1 : ascii_index("nbrq", ascii_lower((char)event));
    const bool takes_queen = event == KEY_ENTER || event == EVENT_CELL + dialogue->cursor;
    *move = MOVE(dialogue->selected, dialogue->cursor, takes_queen ? QUEEN : KNIGHT + named);
    if (named >= 0 || takes_queen)
        return TAKE_MOVE;
    if (EVENT_IS_CELL(event) || event == KEY_ESCAPE || event == KEY_BACKSPACE) {
        dialogue->asking = CHESS_ASK_MOVE;
        dialogue->selected = NO_SQUARE;
    }
    return TAKE_USED;
}

// A king that is taken to its own rook castles, as many players expect.
static uint8_t meant_square(const Stage *stage, uint8_t from, uint8_t to)
{
    const uint8_t *squares = CHESS_OF(&stage->state)->position.squares;
    const uint8_t castled = (uint8_t)SQUARE(to > from ? 6 : 2, RANK_OF(to));
    const bool castles = (squares[from] & PIECE_KIND) == KING &&
                         (squares[to] & PIECE_KIND) == ROOK && FILE_OF(from) == 4 &&
                         RANK_OF(from) == RANK_OF(to) && FILE_OF(to) % 7 == 0;
    return castles && (sargon_targets(&stage->state) & square_set(castled)) ? castled : to;
}

static Taking take_square(Stage *stage, uint8_t square, uint16_t *move)
{
    ChessGame *game = CHESS_OF(&stage->state);
    const uint8_t from = game->dialogue.selected;
    square =
        from != NO_SQUARE && square < SQUARE_COUNT ? meant_square(stage, from, square) : square;
    const uint8_t piece = square < SQUARE_COUNT ? game->position.squares[square] : NO_PIECE;
    const bool is_own = piece != NO_PIECE && CHESS_SIDE_OF(piece) == game->position.side;
    game->dialogue.selected = is_own && square != from && !stage->dropped ? square : NO_SQUARE;
    stage->typed[0] = '\0';
    if (is_own || from == NO_SQUARE || square >= SQUARE_COUNT)
        return TAKE_USED;
    *move = MOVE(from, square, NO_PIECE);
    if (chess_is_legal(&game->position, *move))
        return TAKE_MOVE;
    if (chess_is_legal(&game->position, MOVE(from, square, QUEEN)))
        return ask_for_promotion(stage, *move);
    PHRASE(stage->typed, "%s", chess_entry_text(*move));
    return TAKE_REFUSED;
}

static Taking take(Stage *stage, Event event, uint16_t *move)
{
    ChessGame *game = CHESS_OF(&stage->state);
    if (stage->question.editing) {
        editor_take(stage, event);
        return TAKE_USED;
    }
    if (game->dialogue.asking == CHESS_ASK_PROMOTION)
        return take_promotion(&game->dialogue, event, move);
    if (EVENT_IS_CELL(event))
        return take_square(stage, EVENT_CELL_OF(event), move);
    char typed[sizeof stage->typed + 1];
    PHRASE(typed, "%s%s", stage->typed, (char[]){event == KEY_ENTER ? '\0' : (char)event, '\0'});
    const Move pawns = event == KEY_ENTER || chess_book_entry(typed)
                           ? sargon_promotion_in(&game->position, typed)
                           : NO_MOVE;
    game->dialogue.selected = NO_SQUARE;
    return pawns != NO_MOVE ? ask_for_promotion(stage, pawns) : TAKE_PASSED;
}

static bool is_whole(const char *typed)
{
    return chess_book_entry(typed) != NO_MOVE;
}

static int count_men(const Diagram *diagram, int side)
{
    int count = 0;
    for (int square = 0; square < SQUARE_COUNT; square++)
        count +=
            diagram->squares[square] != NO_PIECE && CHESS_SIDE_OF(diagram->squares[square]) == side;
    return count;
}

static void describe_seat(const Stage *stage, int side, Seat *seat)
{
    const Record *record = stage->record;
    const uint16_t *values = record->options.values;
    const ChessGame *game = CHESS_OF(&stage->state);
    const Position position = sargon_position(&stage->state);
    seat->to_move = position.side == side;
    seat->has_trophies = count_men(&game->position, !side) < count_men(&game->start, !side) ||
                         sargon_material_lead(&position, side) > 0;
    if (record->players[0][0]) {
        PHRASE(seat->name, "%s", record->players[side]);
    } else if (sargon_is_for_two(&record->options)) {
        Buffer name = buffer_over(seat->name, sizeof seat->name);
        sargon_name_side(&record->options, side, &name);
    } else if (side == values[SARGON_PLAYER]) {
        PHRASE(seat->name, YOU);
        if (sargon_rating(&record->options) && !record->facts.rated && stage->dealt)
            PHRASE(seat->detail, "not rated");
    } else {
        PHRASE(seat->name, "SARGON");
        Buffer detail = buffer_over(seat->detail, sizeof seat->detail);
        sargon_name_opponent(&record->options, &detail);
    }
}

static void describe(const Stage *stage, Table *table, Frame *frame)
{
    static const char *const reasons[] = {[CHESS_UNDECIDED] = "",
                                          [CHESS_CHECKMATE] = "by checkmate",
                                          [CHESS_STALEMATE] = "by stalemate",
                                          [CHESS_REPETITION] = "by threefold repetition",
                                          [CHESS_FIFTY_MOVES] = "by the fifty-move rule",
                                          [CHESS_DEAD_MATERIAL] = "with too few pieces to mate"};
    const ChessGame *game = CHESS_OF(&stage->state);
    if (stage->question.editing) {
        char fen[STATUS_SIZE];
        Buffer out = buffer_over(fen, sizeof fen);
        sargon_write_fen(&stage->state, &out);
        table->title = "Set up";
        table->tools = EDITOR_HEIGHT;
        ADVISE(frame, "%s", stage->question.fault[0] ? stage->question.fault : fen);
        return;
    }

    for (int side = WHITE; side <= BLACK; side++)
        describe_seat(stage, side, &table->seats[side]);
    table->lower_side = sargon_lower_side(stage);
    Buffer caption = buffer_over(table->caption, sizeof table->caption);
    if (NOTEPAD_OF(stage)->opening != NO_OPENING)
        opening_add_name(NOTEPAD_OF(stage)->opening, &caption);

    PHRASE(table->reason, "%s", reasons[game->outcome]);
    if (stage->question.modal)
        ADVISE(frame, "%s", stage->question.prompt);
    else if (stage->question.wants_move && game->in_check && IS_FOR_TWO(&stage->state))
        ADVISE(frame, "Check. %s to move.", table->seats[game->position.side].name);
    else if (stage->question.wants_move && game->in_check)
        ADVISE(frame, "Check. Your move.");
    else if (stage->question.wants_move && stage->step < 2 && !IS_FOR_TWO(&stage->state))
        ADVISE(frame, "Your move. %s",
               stage->features & HOST_TOUCH ? "Drag or tap a piece."
                                            : "Drag or click a piece, or type a move.");
}

static const Note *moved(Stage *stage)
{
    static const Note placing[] = {
        {6, 2200, 1400, 22, WAVE_NOISE}, {70, 230, 170, 60, WAVE_ROUND}, {0}};
    static const Note taking[] = {{28, 3000, 1600, 34, WAVE_NOISE},
                                  {8, 2200, 1400, 26, WAVE_NOISE},
                                  {80, 200, 140, 70, WAVE_ROUND},
                                  {0}};
    static const Note checking[] = {
        {50, 230, 170, 60, WAVE_ROUND}, {160, 740, 740, 24, WAVE_ROUND}, {0}};
    const Diagram *after = &CHESS_OF(&stage->state)->position;
    return CHESS_OF(&stage->state)->in_check ? checking
           : count_men(after, after->side) <
                   count_men(&CHESS_OF(&stage->motion.before)->position, after->side)
               ? taking
               : placing;
}

static const HelpText lesson[] = {
    {"Drag a piece, or click it and then its square. You can also type a move, such as Nf3, and "
     "press Enter.",
     .lacks = HOST_TOUCH},
    {"Drag a piece, or tap it and then its square. Dots show where it can go.",
     .needs = HOST_TOUCH},
    {0},
};

static const HelpText help[] = {
    {.text =
         "\nRated opponents overlook things as people do. The 1978 one plays the very moves of "
         "the book, and Improved is far stronger. Review marks a game's errors, Analyse lets you "
         "move both sides, and Why shows how SARGON thinks: a disc counts one side's lead in "
         "attacks on a square."},
    {"\nArrows, Enter\tmove the cursor, and choose\n"
     "[ and ]\tstep through the moves; so do Left and Right after a click\n"
     "< and >\tgo to the first or the last",
     .lacks = HOST_TOUCH},
    {"Ctrl-E, A, W\treview, analyse, why", .needs = HOST_CONTROL_KEYS},
    {0},
};

const TodayView sargon_today = {.form = sargon_form,
                                .lesson = lesson,
                                .help = help,
                                .ask = ask,
                                .describe = describe,
                                .moved = moved,
                                .suggest = sargon_suggest,
                                .introduce = sargon_introduce,
                                .draw = sargon_draw_today,
                                .write = sargon_write_today,
                                .written_size = sargon_written_size,
                                .lists_moves = true,
                                .study = &sargon_study,
                                .follow = follow,
                                .is_whole = is_whole,
                                .take = take,
                                .take_text = editor_take_text};
