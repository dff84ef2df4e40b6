// The ways into a study, and from one manner of it to another.
#include "shell/draw/icons.h"
#include "shell/session/action_tables.h"
#include "shell/session/start_page.h"
#include "shell/session/study.h"
#include "shell/session/today_view.h"

static const StudyView *study_of(const Session *session, const GameType *type)
{
    return session_has_today(session, type) ? type->screens->today->study : NULL;
}

static bool can_study(const Session *session)
{
    const Question *question = &session->stage.question;
    return study_of(session, session->stage.type) && !question->fault[0] &&
           (start_page_is_on_top(session)
                ? study_of(session, session->stage.type)->make_subject != NULL
                : session->scene != SCENE_STUDY &&
                      (question->in_game || (question->editing && session_is_today(session))));
}

static bool can_study_draft(const Session *session)
{
    return can_study(session) && session->draft.facts.score == SCORE_OPEN;
}

static bool can_review(const Session *session)
{
    return can_study(session) && !start_page_is_on_top(session) &&
           session->stage.question.in_game && session_record(session)->played > 0 &&
           (session->scene == SCENE_REPLAY || session_record(session)->facts.result != RESULT_NONE);
}

// A solved game explains only moves that the computer makes. In a puzzle Why would have nothing to
// say, and yet end the streak.
static bool can_explain(const Session *session)
{
    const Rulebook *rules = session->stage.type->rules;
    return can_study(session) &&
           !(rules->solved && (record_is_puzzle(session_record(session)) ||
                               (rules_mover(rules, &session->stage.state) != NO_SIDE)));
}

static bool cannot_hurry(const Session *session)
{
    const Rulebook *rules = session->stage.type->rules;
    return can_explain(session) &&
           !(rules->slow_thinker && rules->slow_thinker(&session->stage.state));
}

// Why is about the computer's move, if it has just made one. A review begins with its summary.
static void study_this(Session *session, int manner)
{
    const Stage *stage = &session->stage;
    const bool is_own = session->scene == SCENE_PLAY && !session_looks_back(session);
    int step = session->replay.step;
    const StudyView *study = study_of(session, stage->type);
    if (study->make_subject && study->make_subject(session, &session->incoming)) {
        step = session->incoming.played;
    } else {
        record_copy(&session->incoming, session_record(session));
        step = is_own ? session->incoming.played : step;
        step = manner == STUDY_REVIEW
                   ? 0
                   : step - (manner == STUDY_WHY && study->explains_beforehand && is_own &&
                             step > 0 && !stage->question.thinking &&
                             record_players_side(&session->incoming) != BOTH_SIDES);
    }
    session_defer(session, ACTION_WITH(ACTION_STUDY, STUDY_AT(manner, step)));
}

static const Summary *picked(const Session *session)
{
    const Entry *entry = archive_find(session->archive, session->selection.picked);
    return entry && menus_top(&session->menus) == PAGE_ONE_GAME ? &entry->summary : NULL;
}

static bool can_study_picked(const Session *session)
{
    return picked(session) && study_of(session, picked(session)->type);
}

static bool can_review_picked(const Session *session)
{
    return can_study_picked(session) && picked(session)->moves > 0;
}

static void study_picked(Session *session, int manner)
{
    if (archive_load(session->archive, session->selection.picked, &session->incoming))
        session_defer(session, ACTION_WITH(ACTION_STUDY, manner));
}

static bool has_subject(const Session *session)
{
    return session_has_incoming(session) && study_of(session, session->incoming.type);
}

static void change_manner(Session *session, int manner)
{
    if (manner == STUDY_REVIEW && session->watched.played == 0)
        study_of(session, session->stage.type)->review_line(session);
    else
        session->stage.manner = (StudyManner)manner;
}

static const char *lacks_moves(const Session *session)
{
    const bool has_line =
        study_of(session, session->stage.type)->review_line && session->line.length > 0;
    return session->watched.played > 0 || has_line ? NULL : "There is no game to review.";
}

#define IS_IN(name, other_name, value)                                                             \
    static bool name(const Session *session)                                                       \
    {                                                                                              \
        return session->stage.manner == (value);                                                   \
    }                                                                                              \
    static bool other_name(const Session *session)                                                 \
    {                                                                                              \
        return !name(session);                                                                     \
    }

IS_IN(reviews, does_not_review, STUDY_REVIEW)
IS_IN(analyses, does_not_analyse, STUDY_ANALYSIS)
IS_IN(explains, does_not_explain, STUDY_WHY)

#define ENTER(manner, test) .applies = (test), .perform_with = study_this, .argument = (manner)
#define TURN_TO(manner)     .needs = IN_STUDY, .perform_with = change_manner, .argument = (manner)
#define TAB(label, manner, test, picture)                                                          \
    label, .ranks = {[BAR_OF_TABLE] = 1 + (manner)}, .icon = (picture), .is_on = (test),           \
           TURN_TO(manner)
#define KEY(label, manner, test, key)                                                              \
    label, .ranks = {[LIST_MENU] = 11 + (manner), [BAR_OF_GAME] = 60 + (manner)},                  \
           .keys = {KEY_CONTROL(key)}, .applies = (test), .closes_pages = true, TURN_TO(manner)

// clang-format off
const ActionRow study_actions[] = {
    {.id = ACTION_STUDY, .applies = has_subject, .perform_with = study_begin, .leaves_screen = true,
     .keeps_view = true},
    {"Review", .ranks = {[LIST_RESULT] = 25, [LIST_MENU] = 80}, .keys = {KEY_CONTROL('E')},
     .needs = IN_TODAY, ENTER(STUDY_REVIEW, can_review)},
    {"Review", .ranks = {[LIST_MENU] = 80}, .needs = IN_ORIGINAL, ENTER(STUDY_REVIEW, can_review)},
    {"Analyse", .ranks = {[LIST_MENU] = 82}, .keys = {KEY_CONTROL('A')},
     ENTER(STUDY_ANALYSIS, can_study)},
    {"Analyse", .ranks = {[LIST_START] = 25}, ENTER(STUDY_ANALYSIS, can_study_draft)},
    {"Why", .ranks = {[LIST_MENU] = 84}, .keys = {KEY_CONTROL('W')}, ENTER(STUDY_WHY, can_explain)},
    {"Why", .ranks = {[BAR_OF_TABLE] = 55}, .icon = ICON_HELP, .needs = IN_PLAY | IN_GAME,
     ENTER(STUDY_WHY, cannot_hurry)},
    {"Review", .ranks = {[LIST_ONE_GAME] = 24}, .applies = can_review_picked,
     .perform_with = study_picked, .argument = STUDY_REVIEW},
    {"Analyse", .ranks = {[LIST_ONE_GAME] = 26}, .applies = can_study_picked,
     .perform_with = study_picked, .argument = STUDY_ANALYSIS},

    {TAB("Review", STUDY_REVIEW, reviews, ICON_GRAPH), .obstacle = lacks_moves},
    {TAB("Analysis", STUDY_ANALYSIS, analyses, ICON_LENS)},
    {TAB("Why", STUDY_WHY, explains, ICON_HELP)},
    {KEY("Review", STUDY_REVIEW, does_not_review, 'E'), .obstacle = lacks_moves},
    {KEY("Analysis", STUDY_ANALYSIS, does_not_analyse, 'A')},
    {KEY("Why", STUDY_WHY, does_not_explain, 'W')},
    {0},
};
// clang-format on
