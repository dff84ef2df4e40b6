#include "shell/session/today_frame.h"

#include "notation/ascii.h"
#include "shell/draw/phrase.h"
#include "shell/record/clocks.h"
#include "shell/session/actions.h"
#include "shell/session/today_view.h"

enum { LONGEST_MOTION = 10000, LESSON_SIZE = 400, LONGEST_WINNER = 20 };

static bool shows_result(const Session *session)
{
    const Stage *stage = &session->stage;
    return stage->question.in_game && !stage->resting && !stage->study &&
           session->replay.step == session->replay.steps &&
           stage->record->facts.result != RESULT_NONE;
}

static void follow_motion(Session *session)
{
    Motion *motion = &session->stage.motion;
    if (motion->fresh) {
        motion->began = session_game_time(session);
        session_sound(session, session->stage.type->screens->today->moved(&session->stage));
    }
    if (motion->fresh || motion->age < LONGEST_MOTION)
        motion->age = session_game_time(session) - motion->began;
    motion->fresh = false;
}

static void follow_pointer(Session *session)
{
    Stage *stage = &session->stage;
    const Hand *hand = &session->hand;
    const bool hovers = (hand->over == HIT_CELL || hand->over == HIT_SPOT) &&
                        hand->over_code < stage->question.board.count &&
                        !(hand->dragging && hand->grip != HIT_NOTHING);
    stage->cursor = session->controls.cursor_shown
                        ? controls_cursor(&session->controls, &stage->question)
                        : NO_CELL;
    stage->answer = session->controls.answer;
    stage->pointed = stage->cursor != NO_CELL || !hovers ? stage->cursor : (uint8_t)hand->over_code;
}

static void ask_for_turn(const Session *session, Question *question)
{
    const Stage *stage = &session->stage;
    const TodayView *view = stage->type->screens->today;
    const Turn turn = game_turn(session_game(session));
    const bool players_turn =
        turn == TURN_PLAYER && !stage->resting && !game_awaits_link(session_game(session));
    const int seconds =
        view->seconds && turn != TURN_NOBODY && record_seat(stage->record) == NO_SIDE
            ? view->seconds(stage)
            : 0;
    question->steering = players_turn && stage->type->rules->real_time;
    question->wants_move = players_turn && !question->steering && !session_looks_back(session);
    question->thinking = turn == TURN_COMPUTER;
    question->timed = seconds > 0 || game_is_on_the_clock(session_game(session)) ||
                      (question->steering && stage->running);
    question->seconds_left = question->wants_move
                                 ? (uint8_t)max_of(0, seconds - (int)(stage->waited / CLOCK_SECOND))
                                 : 0;
    question->cell_action =
        session_looks_back(session) ? action_of_key(session, '>', false) : ACTION_NONE;
}

void today_ask(Session *session)
{
    Stage *stage = &session->stage;
    Question *question = &stage->question;
    const bool watching = session->scene >= SCENE_REPLAY;
    *question = (Question){.prompt = "", .lifted = NO_CELL, .in_game = stage->dealt || watching};
    stage->record = question->in_game ? session_record(session) : &session->draft;
    stage->step = question->in_game ? session->replay.move : 0;
    stage->notepad = &session->notepads[session_index(session)];
    if (stage->type->screens->today->follow)
        stage->type->screens->today->follow(stage);
    if (stage->dealt && !watching)
        ask_for_turn(session, question);
    else if (stage->study)
        question->wants_move = stage->type->rules->turn(&stage->state) != TURN_NOBODY;
    stage->type->screens->today->ask(stage, question);
    if (!question->in_game && !question->editing)
        stage->type->rules->begin(&stage->state, stage->record);
    if (shows_result(session) && (!watching || session_has_shapes(session))) {
        Choices offers = {0};
        actions_offer(session, LIST_RESULT, &offers);
        question_add_choices(question, &offers);
        question->has_default = !watching;
    }
    follow_pointer(session);
}

static void write_verdict(const Stage *stage, Table *table)
{
    const GameFacts *facts = &stage->record->facts;
    const TrackRecord *rating = archive_track_record(stage->archive, stage->type);
    char reason[sizeof table->reason];
    char winner[LABEL_SIZE];
    PHRASE(winner, "%s", table->seats[facts->result == RESULT_SECOND_WINS].name);
    phrase_shorten(winner, LONGEST_WINNER);
    PHRASE(reason, "%s",
           facts_ended_off_board(facts) ? ascii_skip_spaces(ending_reason(facts->ending))
                                        : table->reason);
    if (facts->rated && rating->latest == facts->id)
        PHRASE(table->reason, "%s. Your rating: %d (%s%d)", reason, rating->now.rating,
               rating->now.rating >= rating->before.rating ? "+" : "",
               rating->now.rating - rating->before.rating);
    else
        PHRASE(table->reason, "%s", reason);
    if (table->verdict[0])
        return;
    if (facts->result == RESULT_DRAW)
        PHRASE(table->verdict, "Draw");
    else if (!winner[0])
        PHRASE(table->verdict, "%s", facts->result == RESULT_FIRST_WINS ? "You win" : "Game over");
    else
        PHRASE(table->verdict, "%s win%s", winner, ascii_same(winner, YOU) ? "" : "s");
}

static void write_clocks(const Stage *stage, Table *table)
{
    if (!stage->question.in_game || stage->study || !record_has_clocks(stage->record))
        return;
    const int mover = stage->type->rules->clocks->side_to_move(&stage->state);
    for (int side = 0; side < 2; side++) {
        Seat *seat = &table->seats[side];
        Buffer face = buffer_over(seat->clock, sizeof seat->clock);
        // Someone who looks back still has to watch the time.
        const int moves = stage->dealt && stage->record->facts.result == RESULT_NONE
                              ? stage->record->played
                              : stage->step;
        const bool is_due = (side == mover) == ((moves - stage->step) % 2 == 0);
        const uint32_t left = record_time_left(stage->record, moves, is_due);
        seat->clock_runs =
            is_due && (stage->record->facts.result == RESULT_NONE || moves < stage->record->played);
        clock_tell(left, &face);
        seat->is_short_of_time = left < CLOCK_LOW;
    }
}

static void advise_on_typing(const Session *session, Frame *frame)
{
    const Stage *stage = &session->stage;
    uint16_t move;
    if (stage->typed[0])
        ADVISE(frame, "%s_%s", stage->typed,
               stage_read_typed(stage, stage->typed, &move) ? "" : "   Enter plays it.");
    if (session_looks_back(session) && stage->question.board.count > 0)
        ADVISE(frame, "Looking back. %s the board %s.",
               stage->features & HOST_TOUCH ? "Touch" : "Click",
               stage->record->facts.result == RESULT_NONE ? "to go on" : "for the result");
}

static void advise_on_turn(const Stage *stage, const Table *table, Frame *frame)
{
    const char *mover = table->seats[table->seats[1].to_move].name;
    if (stage->question.thinking)
        stage_advise_thinking(stage, mover, frame);
    else if (stage->question.wants_move && ascii_same(mover, YOU))
        ADVISE(frame, "Your move.");
    else if (stage->question.wants_move)
        ADVISE(frame, "%s to move.", mover);
}

void today_compose(Session *session, Frame *frame)
{
    Stage *stage = &session->stage;
    Drawing *drawing = &session->drawing;
    const TodayView *view = stage->type->screens->today;
    char lesson[LESSON_SIZE];
    Buffer lines = buffer_over(lesson, sizeof lesson);
    Table table = {stage->type->screens->face.title, 1, 1, .lesson = lesson};
    TablePlaces places;
    follow_motion(session);
    if (session->scene == SCENE_PLAY)
        stage_write_help(stage, view->lesson, &lines);
    table.lists_moves = view->lists_moves && stage->question.in_game && stage->record->played > 0;
    actions_offer(session, BAR_OF_HEADER, &table.header);
    actions_offer(session, LIST_STEPS, &table.steps);
    actions_offer(session, LIST_OWN, &table.own);

    advise_on_typing(session, frame);
    const bool has_status = frame->status[0];
    if (session->scene == SCENE_PLAY && stage->dealt && game_awaits_link(session_game(session)))
        ADVISE(frame, "Send the link, then open the reply.");
    view->describe(stage, &table, frame);
    advise_on_turn(stage, &table, frame);
    if (stage->study) {
        frame->status[0] = has_status ? frame->status[0] : '\0';
        table.seats[0] = table.seats[1] = (Seat){0};
        table.has_report = true;
        view->study->describe(stage, &table, frame);
    }
    write_clocks(stage, &table);
    for (int side = 0; side < 2; side++)
        table.seats[side].to_move &= stage->question.in_game && !shows_result(session) &&
                                     stage->type->rules->turn(&stage->state) != TURN_NOBODY;
    if (shows_result(session))
        write_verdict(stage, &table);
    else
        table.reason[0] = table.verdict[0] = '\0';

    if (drawing->surface.characters) {
        table_write(drawing, &table, view->written_size(drawing->whole), &places);
        view->write(stage, drawing, &places);
    } else {
        table_draw(drawing, &table, frame, &places);
        view->draw(stage, drawing, &places);
    }
    if (stage->study)
        view->study->draw(stage, drawing, &places);
}

void today_draw_demo(Drawing *drawing, const Stage *stage, Bounds bounds)
{
    const int areas = drawing->area_count;
    stage->type->screens->today->draw(stage, drawing, &(TablePlaces){.board = bounds});
    drawing->area_count = areas;
}
