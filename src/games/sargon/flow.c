// DRIVER and INTERR: the loop that hands each event to the question being asked, and the questions
// that lead to a game. As in the book, one key answers each of those, and no key is wrong.
#include "games/sargon/flow.h"

#include <stddef.h>

#include "games/sargon/dialogue.h"

// Goes on to a question under the one that has just been answered.
static void ask_below(ChessAsking asking)
{
    ChessReply *reply = &dialogue->replies[dialogue->reply_count++];
    reply->asking = dialogue->asking;
    dialogue_copy(reply->keys, dialogue->typed);
    dialogue_ask(asking);
}

static void begin_game(const Diagram *start)
{
    dialogue_game->looks.names[WHITE][0] = '\0';
    chess_game_begin(dialogue_game, &dialogue_game->options, machine_entropy(), start);
    machine_report(REPORT_BEGIN, NO_MOVE);
    if (dialogue_game->outcome != CHESS_UNDECIDED)
        machine_report(REPORT_END, NO_MOVE);
    dialogue_show(CHESS_SHOW_ALL);
}

static void choose_level(uint8_t level)
{
    bool improved = level > CHESS_LEVEL_IMPROVED;
    dialogue_game->options.style = improved ? CHESS_STYLE_IMPROVED : CHESS_STYLE_1978;
    dialogue_game->options.depth = level % CHESS_LEVEL_IMPROVED;
    dialogue_game->options.rating = 0;
    if (dialogue->setting_up)
        ask_below(CHESS_ASK_WHOSE_MOVE);
    else
        begin_game(NULL);
}

static bool is_offered(uint16_t level)
{
    if (level > CHESS_LEVEL_IMPROVED && dialogue->has_improved)
        level -= CHESS_LEVEL_IMPROVED;
    return level >= 1 && level <= dialogue->max_depth;
}

// IN08.
static void answer_depth(Event key)
{
    if (key == CHESS_KEY_EXTRA && chess_game_offers_extra_levels(dialogue_game))
        dialogue_ask(CHESS_ASK_EXTRA_LEVEL);
    else if (key >= '1' && key <= '0' + CHESS_BOOK_LEVELS)
        choose_level((uint8_t)(key - '0'));
    else
        choose_level(CHESS_DEFAULT_DEPTH);
}

static void answer_extra_level(Event event)
{
    uint8_t number = 0;
    for (const char *digit = dialogue->typed; *digit != '\0'; digit++)
        number = (uint8_t)(number * 10 + (*digit - '0'));

    bool is_digit = event >= '0' && event <= '9';
    if (event == KEY_ESCAPE) {
        dialogue_ask(CHESS_ASK_DEPTH);
    } else if (dialogue_folded(event) == 'I' && dialogue->has_improved) {
        dialogue_copy(dialogue->typed, "i");
        dialogue_show(CHESS_SHOW_TYPING);
        choose_level((uint8_t)(CHESS_LEVEL_IMPROVED + CHESS_BOOK_LEVELS));
    } else if (event == KEY_ENTER && number != 0) {
        choose_level(number);
    } else if (event == KEY_BACKSPACE ||
               (is_digit && number < 10 && is_offered((uint16_t)(number * 10 + event - '0')))) {
        dialogue_edit(event);
        dialogue_show(CHESS_SHOW_TYPING);
    }
}

// AN1B. Whose move it is comes later, so here a position need only be possible for one side.
static void answer_is_right(Event key)
{
    ChessFault fault = CHESS_POSSIBLE;
    if (key != 'N') {
        chess_complete_set_up(&dialogue_game->position, WHITE);
        fault = chess_fault(&dialogue_game->position);
    }
    if (key == 'N' || (fault != CHESS_POSSIBLE && fault != CHESS_WRONG_SIDE_IN_CHECK))
        dialogue_begin_set_up(fault);
    else
        dialogue_ask(CHESS_ASK_COLOUR);
}

// AN1C.
static void answer_whose_move(Event key)
{
    chess_complete_set_up(&dialogue_game->position, key == 'W' ? WHITE : BLACK);
    ChessFault fault = chess_fault(&dialogue_game->position);
    if (fault == CHESS_POSSIBLE)
        begin_game(&dialogue_game->position);
    else
        dialogue_begin_set_up(fault);
}

// False if the answer is to leave.
static bool answer_with_one_key(Event event)
{
    Event key = dialogue_folded(event);
    if (dialogue_edit(event))
        dialogue_show(CHESS_SHOW_TYPING);

    switch (dialogue->asking) {
    case CHESS_ASK_ANALYSIS:
        if (key == 'N')
            return false;
        dialogue_begin_set_up(CHESS_POSSIBLE);
        break;
    case CHESS_ASK_COLOUR:
        dialogue_game->options.player = key == 'W' ? WHITE : BLACK;
        ask_below(CHESS_ASK_DEPTH);
        break;
    case CHESS_ASK_DEPTH:
        answer_depth(key);
        break;
    case CHESS_ASK_IS_RIGHT:
        answer_is_right(key);
        break;
    case CHESS_ASK_WHOSE_MOVE:
        answer_whose_move(key);
        break;
    default: // DRIV01
        dialogue->setting_up = false;
        dialogue->reply_count = 0;
        ask_below(key == 'Y' ? CHESS_ASK_COLOUR : CHESS_ASK_ANALYSIS);
    }
    return true;
}

static bool answer(Event event)
{
    uint8_t asking = dialogue->asking;
    if (asking == CHESS_ASK_MOVE) {
        dialogue_answer_move(event);
    } else if (asking == CHESS_ASK_PROMOTION) {
        dialogue_answer_promotion(event);
    } else if (asking == CHESS_ASK_SQUARE) {
        dialogue_answer_square(event);
    } else if (asking == CHESS_ASK_ANY_KEY) {
        dialogue_ask(CHESS_ASK_ANOTHER); // FM09
    } else if (EVENT_IS_CELL(event)) {
        if ((asking == CHESS_ASK_DEPTH || asking == CHESS_ASK_EXTRA_LEVEL) &&
            is_offered(EVENT_CELL_OF(event)))
            choose_level(EVENT_CELL_OF(event));
    } else if (asking == CHESS_ASK_EXTRA_LEVEL) {
        answer_extra_level(event);
    } else {
        return answer_with_one_key(event);
    }
    return true;
}

bool chess_run(ChessGame *game, const ChessParts *parts)
{
    dialogue_game = game;
    dialogue = &game->dialogue;
    dialogue_parts = parts;
    dialogue->max_depth = parts->opponent->max_depth;
    dialogue->has_improved = parts->opponent->has_improved;
    dialogue_show(CHESS_SHOW_ALL);

    for (;;) {
        if (dialogue->asking == CHESS_ASK_NOTHING) {
            if (!dialogue_think())
                return false;
            continue;
        }
        Event event = machine_wait_event(WAIT_FOREVER);
        if (event == EVENT_LEAVE)
            return false;
        if (event != EVENT_NONE && !answer(event)) {
            dialogue->typed[0] = '\0';
            return true;
        }
    }
}
