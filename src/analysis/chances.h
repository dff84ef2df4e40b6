// The curves that turn a lead into chances, in whole numbers so that every machine agrees.
#ifndef ANALYSIS_CHANCES_H
#define ANALYSIS_CHANCES_H

// Chances are in hundredths of a point, and there are 100 points.
enum { CHANCES_POINT = 100, CHANCES_EVEN = 5000, CHANCES_CERTAIN = 10000 };

// How a side stands.
typedef struct {
    int centipawns; // 0 if there is a mate
    int mate;       // moves until it mates; negative until it is mated; else 0
} ChessScore;

// Winning chances on lichess's scale: 100 / (1 + e^(-0.00368 centipawns)) points.
int chances_of_score(ChessScore score);

// 100 / (1 + e^(-lead / spread)) points, for a `spread` above 0.
int chances_of_lead(int lead, int spread);

// Rounded to whole points.
int chances_in_points(int chances);

// The score that Elo expects: 100 / (1 + 10^(-lead / 400)) points.
int chances_of_rating_lead(int lead);

// 100 points, halved for every `half_life` of `amount`, which is not negative.
int chances_halved(int amount, int half_life);

#endif
