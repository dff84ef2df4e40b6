// The actions of any page that lists things.
#include "shell/session/action_tables.h"
#include "shell/session/pages.h"

static int *first_row(const Session *session)
{
    return (int *)&session->menus.states[menus_top(&session->menus)].first;
}

static int count_rows(const Session *session)
{
    const PageRow *page = pages_top(session);
    return page->list ? page->list(session, &(Choices){0}) : 0;
}

static bool has_rows_out_of_view(const Session *session)
{
    return pages_top(session)->list &&
           (*first_row(session) > 0 || count_rows(session) > pages_top(session)->rows_in_view);
}

static const char *is_at_start(const Session *session)
{
    return *first_row(session) == 0 ? "This is the first page." : NULL;
}

static const char *is_at_end(const Session *session)
{
    return *first_row(session) + pages_top(session)->rows_in_view >= count_rows(session)
               ? "This is the last page."
               : NULL;
}

static void turn(Session *session, int pages)
{
    *first_row(session) += pages * pages_top(session)->rows_in_view;
}

static void choose(Session *session, int row)
{
    const PageRow *page = pages_top(session);
    if (page->choose && *first_row(session) + row < count_rows(session))
        page->choose(session, *first_row(session) + row);
}

#define IN_LISTS(rank)                                                                             \
    {                                                                                              \
        [LIST_GAMES] = (rank), [LIST_FILED_GAMES] = (rank), [LIST_FOLDER] = (rank),                \
        [LIST_NOTES] = (rank), [LIST_OWN_PAGE] = (rank)                                            \
    }

// clang-format off
const ActionRow page_actions[] = {
    {.id = ACTION_ROW, .perform_with = choose},
    {"Next page", .ranks = IN_LISTS(10), .keys = {KEY_RIGHT}, .applies = has_rows_out_of_view,
     .obstacle = is_at_end, .perform_with = turn, .argument = 1},
    {"Previous page", .ranks = IN_LISTS(20), .keys = {KEY_LEFT}, .applies = has_rows_out_of_view,
     .obstacle = is_at_start, .perform_with = turn, .argument = -1},
    {0},
};
// clang-format on
