// The frame is made afresh before every wait, so no part of it can go stale. A fingerprint spares
// the host those that are like the last.
#include "shell/session/compose.h"

#include "shell/draw/phrase.h"
#include "shell/session/actions.h"
#include "shell/session/pages.h"
#include "shell/session/play.h"

#define FLASH_MILLISECONDS 320 // 16 of the Spectrum's frames

_Static_assert(MAX_CARDS == MAX_GAMES, "each game has a card");

// A replay's own controls take the place of what the game would ask.
static void ask_in_replay(const Session *session, Question *question)
{
    Choices controls = {0};
    *question =
        (Question){.prompt = "", .board = question->board, .lifted = NO_CELL, .in_game = true};
    actions_offer(session, LIST_REPLAY, &controls);
    for (int i = 0; i < controls.count; i++)
        question_add(question, controls.items[i].label, "")->action = controls.items[i].action;
}

static void update_question(Session *session)
{
    Question *question = &session->stage.question;
    Controls *controls = &session->controls;
    const bool first = question->prompt == NULL;
    const uint8_t topic = question->topic;
    *question = (Question){.prompt = "", .lifted = NO_CELL};
    if (session->scene == SCENE_LAUNCHER)
        return;

    session->stage.type->screens->ask(&session->stage, question);
    if (session->scene == SCENE_REPLAY) {
        ask_in_replay(session, question);
    } else if (first || question->topic != topic) {
        // Someone who chose the last answer without typing will choose the next so too.
        const bool choosing = controls->answer != NO_FOCUS || controls->cursor_shown;
        controls->answer =
            choosing && question->answer_count > 0 && !question->editing ? 0 : NO_FOCUS;
        if (question->prompt[0])
            messages_announce(&session->messages, question->prompt);
    }
}

static void mark_cursor(const Controls *controls, const Question *question, Frame *frame)
{
    Area area = {0};
    if (controls->answer < question->answer_count)
        area = question->answers[controls->answer].area;
    else if (controls->cursor_shown && (question->wants_move || question->thinking))
        area = question->board.areas[controls_cursor(controls, question)];
    if (area.width > 0)
        frame->marks[frame->mark_count++] = (Mark){MARK_CURSOR, area};
}

static void compose_answers(const Session *session, Choices *answers)
{
    const Question *question = &session->stage.question;
    answers->count = session->menus.depth > 0 ? 0 : question->answer_count;
    if (session->controls.answer < answers->count)
        answers->focus = session->controls.answer;
    for (int i = 0; i < answers->count; i++) {
        PHRASE(answers->items[i].label, "%s", question->answers[i].label);
        answers->items[i].action = ACTION_WITH(ACTION_ANSWER, i);
    }
}

static void compose_cards(const Session *session, Frame *frame)
{
    const Registry *registry = session->archive->registry;
    frame->card_count = (uint8_t)registry->count;
    frame->picked_card = (uint8_t)session_index(session);
    for (int i = 0; i < registry->count; i++) {
        Card *card = &frame->cards[i];
        card->name = registry->types[i]->name;
        card->face = &registry->types[i]->screens->face;
        card->picture = session->launcher.demos[i].stage.screen;
        card->pick = ACTION_WITH(ACTION_PICK, i);
        card->saved =
            session->scene == SCENE_LAUNCHER && play_can_resume(session, registry->types[i]);
    }
}

static void compose_game(const Session *session, Frame *frame)
{
    const Stage *stage = &session->stage;
    Buffer status = buffer_over(frame->status, sizeof frame->status);
    frame->game = frame->picked_card;
    frame->screen = stage->screen;
    frame->wants_text = stage->question.wants_text;
    frame->steering = stage->question.steering;
    frame->thinking = stage->question.thinking || stage->hint.searching;
    compose_answers(session, &frame->answers);

    if (session->scene == SCENE_REPLAY)
        replay_write_status(&session->replay, archive_workspace(session->archive), frame);
    else if (stage->hint.searching)
        say(&status, "Looking for a good move...");
    else if (stage->hint.found)
        play_tell_hint(session, &status);
    stage->type->screens->annotate(stage, frame);
    mark_cursor(&session->controls, &stage->question, frame);
}

void compose_original(const Session *session, Frame *frame)
{
    Stage original = session->stage;
    const Screens *screens = original.type->screens;
    const bool flashed = frame->screen.flashed;
    original.features = ORIGINAL_VIEW;
    original.question = (Question){.lifted = NO_CELL};
    screens->ask(&original, &original.question);
    frame->screen = screens->draw(&original);
    frame->screen.flashed = flashed;
    frame->mark_count = 0;
    screens->annotate(&original, frame);
    mark_cursor(&session->controls, &original.question, frame);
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
    uint32_t lasts = messages_show(&session->messages, now, frame);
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
    print = mix(print, frame->screen.video, screen_video_size(frame->screen.kind));
    for (int i = 0; i < frame->card_count && frame->game == NO_GAME; i++) {
        const Screen *picture = &frame->cards[i].picture;
        print = mix(print, picture->video, screen_video_size(picture->kind));
    }
    return print;
}

uint32_t compose_and_present(Session *session)
{
    Frame *frame = &session->frame;
    update_question(session);

    __builtin_memset(frame, 0, sizeof *frame);
    frame->game = NO_GAME;
    frame->answers.focus = frame->bar.focus = NO_FOCUS;
    frame->muted = GENERAL_SETTING(&session->archive->settings, SETTING_MUTE);
    compose_cards(session, frame);
    actions_offer(session,
                  session->menus.depth > 0           ? BAR_OF_PAGE
                  : session->scene == SCENE_LAUNCHER ? BAR_OF_LAUNCHER
                                                     : BAR_OF_GAME,
                  &frame->bar);
    pages_compose(session, &frame->panel);
    if (session->scene != SCENE_LAUNCHER)
        compose_game(session, frame);
    else if (session->menus.depth == 0)
        PHRASE(frame->status, "Left and Right pick a game. Enter plays.");
    const uint32_t lasts = compose_passing(session, frame);

    const uint64_t print = fingerprint(frame);
    if (print != session->fingerprint)
        session->host->present(session->host->context, frame);
    session->fingerprint = print;
    return lasts;
}
