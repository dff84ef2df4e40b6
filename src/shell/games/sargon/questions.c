// What either look asks and says while a move is being made.
#include "games/sargon/wording.h"
#include "shell/draw/phrase.h"
#include "shell/games/sargon/rulebook.h"
#include "shell/games/sargon/screens.h"

void sargon_ask_promotion(Question *question)
{
    question->prompt = "What does the pawn become?";
    PHRASE(question->remark,
           "Queen, rook, bishop or knight: type its letter, or use the arrows and Enter.");
    question->modal = true;
    question_add(question, "Queen", "q");
    question_add(question, "Rook", "r");
    question_add(question, "Bishop", "b");
    question_add(question, "Knight", "n");
    question_add(question, "Take back", "")->event = KEY_BACKSPACE;
}

void sargon_remark_on_lifting(const Stage *stage, Question *question)
{
    Buffer remark = buffer_over(question->remark, sizeof question->remark);
    Bitboard targets = sargon_targets(&stage->state);
    const int count = count_squares(targets);
    sargon_rulebook.tell_cell(&stage->state, question->lifted, &remark);
    say(&remark, ". It %s", count > 0 ? "can go to " : "cannot move");
    for (int i = 0; i < count; i++) {
        say_between(&remark, i, count, "or");
        buffer_add(&remark, chess_square_text((uint8_t)pop_square(&targets)));
    }
    say(&remark, ".");
}
