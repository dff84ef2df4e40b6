// The frame is made afresh before every wait, so no part of it can go stale. A fingerprint spares
// the host those that are like the last.
#include "shell/session/compose.h"

#include "shell/session/actions.h"
#include "shell/session/cabinet.h"
#include "shell/session/controls.h"
#include "shell/session/menus.h"
#include "shell/session/phrase.h"
#include "shell/session/replay.h"

#define FLASH_MILLISECONDS   320 // 16 of the Spectrum's frames
#define MESSAGE_MILLISECONDS 4000

static void update_question(Session *session)
{
    Question *question = &session->question;
    const bool first = question->prompt == NULL;
    const uint8_t topic = question->topic;
    *question = (Question){.prompt = "", .lifted = NO_CELL};
    if (session->stage == STAGE_LAUNCHER)
        return;

    cabinet_of(session->game)->ask(session, question);
    if (session->stage == STAGE_REPLAY) {
        replay_ask(session, question);
    } else if (first || question->topic != topic) {
        // Someone who chose the last answer without typing will choose the next so too.
        const bool choosing =
            session->controls.answer != NO_FOCUS || session->controls.cursor_shown;
        const bool has_focus = choosing && question->answer_count > 0 && !question->editing;
        session->controls.answer = has_focus ? 0 : NO_FOCUS;
        if (question->prompt[0])
            session_announce(session, question->prompt);
    }
}

void compose_mark(Session *session, MarkKind kind, uint8_t cell)
{
    Frame *frame = &session->frame;
    const Board *board = &session->question.board;
    if (cell < board->count && frame->mark_count < MAX_MARKS - 1)
        frame->marks[frame->mark_count++] = (Mark){kind, board->areas[cell]};
}

// There is always room for this one.
static void mark_cursor(Session *session)
{
    Frame *frame = &session->frame;
    const Question *question = &session->question;
    const Controls *controls = &session->controls;
    Area area = {0};
    if (controls->answer < question->answer_count)
        area = question->answers[controls->answer].area;
    else if (controls->cursor_shown && (question->wants_move || question->thinking))
        area = question->board.areas[controls_cursor(session)];
    if (area.width > 0)
        frame->marks[frame->mark_count++] = (Mark){MARK_CURSOR, area};
}

static void compose_answers(const Session *session, Choices *answers)
{
    const Question *question = &session->question;
    answers->count = session->menus.depth > 0 ? 0 : question->answer_count;
    answers->focus =
        session->controls.answer < answers->count ? session->controls.answer : NO_FOCUS;
    for (int i = 0; i < answers->count; i++) {
        PHRASE(answers->items[i].label, "%s", question->answers[i].label);
        answers->items[i].action = (Action)(ACTION_ANSWER + i);
    }
}

static void compose_bar(const Session *session, Choices *bar)
{
    static const Action in_game[] = {ACTION_HELP, ACTION_MENU, ACTION_LAUNCHER, ACTION_MOVE_NOW,
                                     ACTION_UNDO, ACTION_REDO, ACTION_HINT,     ACTION_NEXT_LINE,
                                     ACTION_QUIT, ACTION_NONE};
    static const Action in_page[] = {ACTION_BACK, ACTION_HELP, ACTION_LAUNCHER, ACTION_QUIT,
                                     ACTION_NONE};
    static const Action in_launcher[] = {ACTION_HELP, ACTION_QUIT, ACTION_NONE};
    const Action *actions = session->menus.depth > 0           ? in_page
                            : session->stage == STAGE_LAUNCHER ? in_launcher
                                                               : in_game;
    bar->focus = NO_FOCUS;
    for (; *actions != ACTION_NONE; actions++)
        action_offer(session, bar, *actions);
}

static void compose_cards(const Session *session, Frame *frame)
{
    frame->picked_card = (uint8_t)session->game;
    for (GameId game = 0; game < GAME_COUNT; game++) {
        const Cabinet *cabinet = cabinet_of(game);
        Card *card = &frame->cards[game];
        card->name = game_name(game);
        card->title = cabinet->title;
        card->credit = cabinet->credit;
        card->credit_utf8 = cabinet->credit_utf8 ? cabinet->credit_utf8 : cabinet->credit;
        card->history = cabinet->history;
        card->picture = session->showcases[game].screen;
        card->pick = (Action)(ACTION_PICK + game);
        card->saved = session->showcases[game].saved;
    }
}

static void compose_game(Session *session, Frame *frame)
{
    frame->game = (uint8_t)session->game;
    frame->screen = session->screen;
    frame->wants_text = session->question.wants_text;
    frame->steering = session->question.steering;
    frame->thinking = session->question.thinking || session->hinting;
    compose_answers(session, &frame->answers);

    cabinet_of(session->game)->annotate(session, frame);
    mark_cursor(session);
    if (session->stage == STAGE_REPLAY && session->line_shown == 0)
        replay_write_status(session, frame);
    else if (session->hinting)
        PHRASE(frame->status, "Looking for a good move...");
    else if (session->has_hint && session->line_shown == 0)
        PHRASE(frame->status, "%s", session->hint_text);
}

void compose_original(Session *session)
{
    Frame *frame = &session->frame;
    const bool tall = session->tall, cells = session->cells, flashed = frame->screen.flashed;
    session->tall = true;
    session->cells = false;
    update_question(session);
    frame->mark_count = 0;
    compose_game(session, frame);
    frame->screen = cabinet_of(session->game)->draw(session, &session->state);
    frame->screen.flashed = flashed;
    session->tall = tall;
    session->cells = cells;
    update_question(session);
}

static bool flashes(const Screen *screen)
{
    if (screen->kind == SCREEN_CELLS)
        return cells_any_flash(&cell_screen);
    uint8_t all = 0;
    for (int i = SPECTRUM_PIXEL_BYTES; screen->kind == SCREEN_SPECTRUM && i < SPECTRUM_VIDEO_BYTES;
         i++)
        all |= screen->video[i];
    return all & ATTRIBUTE_FLASH;
}

// Adds what changes with time alone, and returns how long it is until that next does.
static uint32_t compose_passing(Session *session, Frame *frame)
{
    const uint32_t now = session_now(session);
    uint32_t lasts = HOST_FOREVER;
    if (now - session->message_since >= MESSAGE_MILLISECONDS)
        session->message[0] = '\0';
    if (session->message[0]) {
        PHRASE(frame->status, "%s", session->message);
        lasts = MESSAGE_MILLISECONDS - (now - session->message_since);
    }
    if (session->menus.depth == 0 && flashes(&frame->screen)) {
        const uint32_t phase = FLASH_MILLISECONDS - now % FLASH_MILLISECONDS;
        frame->screen.flashed = now / FLASH_MILLISECONDS % 2;
        lasts = phase < lasts ? phase : lasts;
    }
    return lasts;
}

static uint64_t mix(uint64_t print, const void *bytes, size_t size)
{
    for (size_t i = 0; i + sizeof print <= size; i += sizeof print) {
        uint64_t word;
        __builtin_memcpy(&word, (const uint8_t *)bytes + i, sizeof word);
        print = (print ^ word) * 0x9E3779B97F4A7C15U;
        print ^= print >> 32;
    }
    return print;
}

static uint64_t fingerprint(const Frame *frame)
{
    uint64_t print = mix(1, frame, sizeof *frame);
    print = mix(print, frame->screen.video, cabinet_video_size(frame->screen.kind));
    for (int i = 0; i < CARD_COUNT && frame->game == NO_GAME; i++) {
        const Screen *picture = &frame->cards[i].picture;
        print = mix(print, picture->video, cabinet_video_size(picture->kind));
    }
    return print;
}

uint32_t compose_and_present(Session *session)
{
    Frame *frame = &session->frame;
    update_question(session);

    __builtin_memset(frame, 0, sizeof *frame);
    frame->game = NO_GAME;
    frame->answers.focus = NO_FOCUS;
    frame->muted = session->keeper->settings.mute;
    compose_cards(session, frame);
    compose_bar(session, &frame->bar);
    menus_compose(session, &frame->panel);
    if (session->stage != STAGE_LAUNCHER)
        compose_game(session, frame);
    else if (session->menus.depth == 0)
        PHRASE(frame->status, "Left and Right pick a game. Enter plays.");
    const uint32_t lasts = compose_passing(session, frame);

    PHRASE(frame->announcement, "%s", session->announcement);
    frame->announcement_count = session->announcement_count;
    session->announcement_shown = true;

    const uint64_t print = fingerprint(frame);
    if (print != session->fingerprint)
        session->host->present(session->host->context, frame);
    session->fingerprint = print;
    return lasts;
}
