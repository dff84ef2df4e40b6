#include "analysis/review_text.h"

#include "engines/improved/score.h"
#include "notation/ascii.h"
#include "notation/move_text.h"
#include "notation/say.h"

static void write_score(Buffer *out, const char *before, ChessScore score)
{
    say(out, score.mate ? "%s#%d" : "%s%d", before, score.mate ? score.mate : score.centipawns);
}

static void write_move(Buffer *out, char before, Move move)
{
    char text[MOVE_TEXT_SIZE];
    uci_move_write(move, text);
    say(out, "%c%s", before, text);
}

void review_write(const MoveReview *review, Buffer *out)
{
    write_score(out, "", review->score);
    if (review->loss)
        write_score(out, "/", review->best);
    if (review->mark == MARK_NONE)
        return;
    write_move(out, '/', review->reply);
    for (int i = 0; i < REVIEW_LINE_PLIES && review->better[i] != NO_MOVE; i++)
        write_move(out, i ? ',' : '/', review->better[i]);
}

static bool take(const char **text, char sign)
{
    bool is_there = **text == sign;
    *text += is_there;
    return is_there;
}

static bool ends_word(char letter)
{
    return !letter || letter == ';' || ascii_is_space(letter);
}

static bool read_score(const char **text, ChessScore *score)
{
    bool is_mate = take(text, '#');
    int sign = take(text, '-') ? -1 : 1, number = 0;
    const char *digits = *text;
    for (; ascii_is_digit(**text) && number < MATE; ++*text)
        number = number * 10 + **text - '0';
    *score =
        is_mate ? (ChessScore){.mate = sign * number} : (ChessScore){.centipawns = sign * number};
    return *text > digits && number < (is_mate ? MATE - FARTHEST_MATE : FARTHEST_MATE) &&
           (number || !is_mate);
}

// Reads a legal move, and plays it.
static bool read_move(const char **text, Position *position, Move *move)
{
    char word[MOVE_TEXT_SIZE] = "";
    for (int i = 0; i < MOVE_TEXT_SIZE - 1 && !ends_word(**text) && **text != '/' && **text != ',';
         i++)
        word[i] = *(*text)++;
    if (uci_move_read(position, word, move))
        return false;
    position_play(position, *move);
    return true;
}

static bool take_no_move(const char **text)
{
    int zeros = 0;
    while (zeros < 4 && (*text)[zeros] == '0')
        zeros++;
    *text += zeros == 4 ? zeros : 0;
    return zeros == 4;
}

static const char *read_moves(const char **text, const Position *before, MoveReview *review)
{
    Position position = *before;
    position_play(&position, review->played);
    if (!take_no_move(text) && !read_move(text, &position, &review->reply))
        return "the reply is not a legal move";
    position = *before;
    for (int i = 0; i < REVIEW_LINE_PLIES && take(text, i ? ',' : '/'); i++)
        if (!read_move(text, &position, &review->better[i]))
            return "the better line has a move that is not legal";
    if (review->better[0] == NO_MOVE || review->better[0] == review->played)
        return "the better move is missing";
    return NULL;
}

const char *review_read(const char **text, const Position *before, Move played, MoveReview *review)
{
    const char *at = *text;
    MoveReview read = {.played = played};
    if (!read_score(&at, &read.score))
        return "the move's score is not a number in range";
    read.best = read.score;
    if (take(&at, '/') && !read_score(&at, &read.best))
        return "the best score is not a number in range";
    int loss = chances_of_score(read.best) - chances_of_score(read.score);
    if (loss < 0)
        return "the best score is below the move's";

    bool has_moves = take(&at, '/');
    const char *fault = has_moves ? read_moves(&at, before, &read) : NULL;
    if (fault)
        return fault;
    if (!ends_word(*at))
        return "something follows its last part";
    if (has_moves != (mark_of_loss(loss) != MARK_NONE))
        return has_moves ? "only an error has a better line" : "an error lacks its better line";

    review_complete(before, &read);
    *review = read;
    *text = at;
    return NULL;
}
