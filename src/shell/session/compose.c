// The frame is made afresh before every wait, so no part of it can go stale. A fingerprint spares
// the host those that are like the last.
#include "shell/session/compose.h"

#include "notation/ascii.h"
#include "shell/draw/frame_views.h"
#include "shell/draw/phrase.h"
#include "shell/session/actions.h"
#include "shell/session/pages.h"
#include "shell/session/play.h"
#include "shell/session/sharing.h"
#include "shell/session/speech.h"
#include "shell/session/today_frame.h"
#include "shell/session/typing.h"

#define FRAME_MILLISECONDS 16
#define FLASH_MILLISECONDS 320 // 16 of the Spectrum's frames

_Static_assert(MAX_CARDS == MAX_GAMES, "each game has a card");

// Whether all round the board is Today's too, and not the host's.
static bool is_on_table(const Session *session)
{
    return session->scene != SCENE_LAUNCHER && session_is_today(session) &&
           session_has_shapes(session);
}

// A replay's own controls take the place of what the game would ask. A table has its own.
static void ask_in_replay(const Session *session, Question *question)
{
    Choices controls = {0};
    if (is_on_table(session))
        return;
    *question =
        (Question){.prompt = "", .board = question->board, .lifted = NO_CELL, .in_game = true};
    actions_offer(session, LIST_REPLAY, &controls);
    question_add_choices(question, &controls);
}

static void keep_options(Session *session)
{
    const Stage *stage = &session->stage;
    Options options = *stage_last_options(stage);
    if (stage->type->screens->read_options)
        stage->type->screens->read_options(stage, &options);
    if (!same_bytes(&options, stage_last_options(stage), sizeof options))
        play_remember(session, &options);
}

static void ask_original(Session *session)
{
    Stage *stage = &session->stage;
    stage->type->screens->ask(stage, &stage->question);
    stage->dealt = stage->question.in_game;
    if (session->scene == SCENE_PLAY)
        keep_options(session);
}

static void update_question(Session *session)
{
    Question *question = &session->stage.question;
    Controls *controls = &session->controls;
    Told *told = &session->stage.told;
    *question = (Question){.prompt = "", .lifted = NO_CELL};
    if (session->scene != SCENE_LAUNCHER)
        (session_is_today(session) ? today_ask : ask_original)(session);
    if (!question->editing && session->scene != SCENE_STUDY)
        session->way_back = (WayBack){
            session->stage.type, session_replays_own_ending(session) ? SCENE_PLAY : session->scene,
            session->look, session->stage.dealt, session->replay.step};
    if (session->scene == SCENE_LAUNCHER)
        return;

    if (session->scene == SCENE_REPLAY) {
        ask_in_replay(session, question);
    } else if (told->topic != question->topic + 1) {
        told->topic = question->topic + 1;
        // Someone who chose the last answer without typing will choose the next so too.
        const bool choosing = controls->answer != NO_FOCUS || controls->cursor_shown;
        controls->answer =
            choosing && question->answer_count > 0 && !question->editing ? 0 : NO_FOCUS;
        if (question->prompt[0])
            messages_announce(&session->messages, question->prompt);
    }
    speech_follow(session);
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
    answers->count = session->menus.depth > 0 && !is_on_table(session) ? 0 : question->answer_count;
    if (session->controls.answer < answers->count)
        answers->focus = session->controls.answer;
    for (int i = 0; i < answers->count; i++) {
        PHRASE(answers->items[i].label, "%s", question->answers[i].label);
        answers->items[i].action = ACTION_WITH(ACTION_ANSWER, i);
        answers->items[i].primary = question->answers[i].primary;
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
        for (int look = 0; look < LOOKS; look++)
            card->enter[look] = ACTION_WITH(ACTION_ENTER_GAME, look * MAX_CARDS + i);
        card->saved =
            session->scene == SCENE_LAUNCHER && play_can_resume(session, registry->types[i]);
    }
}

static void compose_status(const Session *session, Frame *frame)
{
    const Stage *stage = &session->stage;
    const Replay *replay = &session->replay;
    Buffer status = buffer_over(frame->status, sizeof frame->status);
    const bool has_result_card = session_is_today(session) && replay->step == replay->steps &&
                                 replay->record && replay->record->facts.result != RESULT_NONE;
    if (session->scene == SCENE_REPLAY && !has_result_card)
        replay_write_status(replay, archive_workspace(session->archive),
                            !(stage->features & HOST_TOUCH), frame);
    else if (stage->hint.searching)
        say(&status, "Looking for a good move...");
    else if (stage->hint.found)
        play_tell_hint(session, &status);
}

static void compose_game(const Session *session, Frame *frame)
{
    const Stage *stage = &session->stage;
    frame->game = frame->picked_card;
    frame->screen = session_is_today(session) ? (Screen){.kind = SCREEN_TODAY} : stage->screen;
    frame->wants_text = stage->question.name;
    PHRASE(frame->typed, "%s", frame->wants_text ? typing_name(stage) : "");
    frame->steering = stage->question.steering;
    frame->thinking = stage->question.thinking || stage->hint.searching || stage->searching;
    compose_answers(session, &frame->answers);
    compose_status(session, frame);
    speech_name_cells(session, &frame->cells);
    if (!session_is_today(session)) {
        stage->type->screens->annotate(stage, frame);
        mark_cursor(&session->controls, &stage->question, frame);
    }
}

static void draw_cards(Session *session, Frame *frame, const Bounds *pictures)
{
    Drawing *drawing = &session->drawing;
    for (int i = 0; i < frame->card_count; i++) {
        const Stage *demo = &session->launcher.demos[i].stage;
        frame->cards[i].first_shape = drawing->shape_count;
        if (session->look == LOOK_TODAY && demo->type->screens->today)
            today_draw_demo(drawing, demo, pictures ? pictures[i] : CARD_SIZE);
        else if (pictures)
            draw_picture(drawing, pictures[i], i);
        frame->cards[i].end_shape = drawing->shape_count;
    }
}

static Surface surface_of(const Session *session)
{
    const Settings *settings = &session->archive->settings;
    Surface surface = {0};
    session->host->surface(session->host->context, &surface);
    surface.still |= GENERAL_SETTING(settings, SETTING_STILL) != 0;
    if (GENERAL_SETTING(settings, SETTING_THEME) != THEME_AUTO && !surface.characters)
        surface.dark = GENERAL_SETTING(settings, SETTING_THEME) == THEME_DARK;
    return surface;
}

// As much of the frame as the host wants in shapes.
static void compose_drawing(Session *session, Frame *frame)
{
    Drawing *drawing = &session->drawing;
    Surface surface = surface_of(session);
    const bool wants_all = session_features(session) & HOST_SHAPES,
               in_launcher = session->scene == SCENE_LAUNCHER;
    Bounds pictures[MAX_CARDS];
    frame->dark = surface.dark;
    if (!wants_all && (in_launcher ? surface.characters : !session_is_today(session)))
        return;
    if (in_launcher && !wants_all) {
        surface.width = CARD_SIZE.width;
        surface.height = CARD_SIZE.height;
    }
    drawing_begin(drawing, &surface, &session->hand);
    if (in_launcher && wants_all)
        launcher_draw_shapes(drawing, frame, pictures);
    if (in_launcher)
        draw_cards(session, frame, wants_all ? pictures : NULL);
    else if (session_is_today(session))
        today_compose(session, frame);
    else
        original_draw(drawing, frame);
    frame->drawing = drawing;
    frame->panel_shape = drawing->shape_count;
    if (wants_all && frame->panel.kind == PANEL_MENU)
        panel_draw(drawing, frame);
    else
        session->hand.scrolls[SCROLL_PANEL] = (Scroll){0};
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
    frame->drawing = NULL;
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
    uint64_t print =
        mix(frame->drawing ? drawing_fingerprint(frame->drawing) : 1, frame, sizeof *frame);
    print = mix(print, frame->screen.video, screen_video_size(frame->screen.kind));
    for (int i = 0; i < frame->card_count && frame->game == NO_GAME; i++) {
        const Screen *picture = &frame->cards[i].picture;
        print = mix(print, picture->video, screen_video_size(picture->kind));
    }
    return print;
}

static ActionList bar_of(const Session *session)
{
    const bool stays = is_on_table(session) || (session_features(session) & HOST_SHAPES);
    if (session->menus.depth > 0 && !stays)
        return BAR_OF_PAGE;
    return session->scene == SCENE_LAUNCHER ? BAR_OF_LAUNCHER
           : is_on_table(session)           ? BAR_OF_TABLE
                                            : BAR_OF_GAME;
}

uint32_t compose_frame(Session *session)
{
    Frame *frame = &session->frame;
    update_question(session);
    __builtin_memset(frame, 0, sizeof *frame);
    frame->game = NO_GAME;
    frame->answers.focus = frame->bar.focus = NO_FOCUS;
    frame->muted = GENERAL_SETTING(&session->archive->settings, SETTING_MUTE);
    frame->link = sharing_follow(session);
    compose_cards(session, frame);
    actions_offer(session, bar_of(session), &frame->bar);
    pages_compose(session, &frame->panel);
    if (session->scene != SCENE_LAUNCHER)
        compose_game(session, frame);
    else if (session->menus.depth == 0 && !(session_features(session) & (HOST_SHAPES | HOST_TOUCH)))
        PHRASE(frame->status, "Left and Right pick a game. Enter plays.");
    const uint32_t lasts = compose_passing(session, frame);
    if (session->host->surface)
        compose_drawing(session, frame);
    return frame->drawing && frame->drawing->moving && lasts > FRAME_MILLISECONDS
               ? FRAME_MILLISECONDS
               : lasts;
}

uint32_t compose_and_present(Session *session)
{
    const uint32_t lasts = compose_frame(session);
    const uint64_t print = fingerprint(&session->frame);
    if (print != session->fingerprint)
        session->host->present(session->host->context, &session->frame);
    session->fingerprint = print;
    return lasts;
}
