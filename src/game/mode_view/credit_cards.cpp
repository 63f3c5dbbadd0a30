#include "mode_view/credit_cards.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "draw/portrait.hpp"
#include "text/clock_text.hpp"

namespace piggyback::game {
namespace {

class CreditCard : public Drawable {
public:
    CreditCard(const Strings& strings, const Session& session, const sim::Credit& credit)
        : is_award_(credit.kind == sim::Credit::Kind::award) {
        for (const std::size_t index : credit.players) {
            const Efforts::Person& person = session.efforts().last()->at(index);
            names_ += (names_.empty() ? "" : ", ") + person.name;
            if (looks_.size() < kMostPortraits) looks_.push_back(session.look_of(person.id));
        }
        using enum sim::Credit::Kind;
        constexpr std::array kTitles{"credit.carried", "credit.fell", "credit.lasted"};
        title_ = strings(is_award_ ? fmt::format("award.{}", static_cast<int>(credit.feat))
                                   : kTitles.at(static_cast<std::size_t>(credit.kind)));
        const sim::Feat feat = is_award_                  ? credit.feat
                               : credit.kind == fell_most ? sim::Feat::falls
                                                          : sim::Feat::carrying;
        detail_ = credit.kind == lasted_longest ? strings("credit.lasted.detail", clock_text(credit.amount, false))
                                                : award_detail(strings, feat, credit.amount);
    }

    void draw(Painter& painter) override {
        constexpr Vec2 kSize = kCreditPitch - Vec2{8, 10};
        constexpr double kTextX = 72 - kSize.x / 2;
        constexpr double kTextWidth = kSize.x - 80;
        painter.panel(kSize, {is_award_ ? kPaper : kPeach, 16, 2, 3}, place());
        // Those who share it stand on each other.
        const double size = looks_.size() > 1 ? 0.55 : 0.85;
        Vec2 feet{36 - kSize.x / 2, 32};
        for (const sim::Look& look : looks_) {
            draw_portrait(painter, {look.colour, &look == &looks_.back() ? look.hat : 0}, place(feet).position, size);
            feet.y -= sim::kBodyPixels * size;
        }
        painter.text(title_, {16, kSoftInk, 0, kTextWidth}, place({kTextX, -24}));
        painter.text(names_, {24, kInk, 0, kTextWidth}, place({kTextX, -1}));
        painter.text(detail_, {15, kSoftInk, 0, kTextWidth}, place({kTextX, 23}));
    }

private:
    static constexpr std::size_t kMostPortraits = 2;

    bool is_award_;
    std::vector<sim::Look> looks_;
    std::string title_;
    std::string names_;
    std::string detail_;
};

void lay_out_credits(GameObject& parent, const Strings& strings, const Session& session, int columns, int most_rows) {
    std::vector<sim::Effort> efforts;
    for (const Efforts::Person& person : *session.efforts().last()) efforts.push_back(person.effort);
    const std::vector<sim::Credit> credits = sim::credits_for(efforts);
    const int count = std::min(static_cast<int>(credits.size()), columns * most_rows);
    const int rows = (count + columns - 1) / columns;
    for (int row = 0, next = 0; row < rows; ++row) {
        const int in_row = (count - next + rows - row - 1) / (rows - row);
        for (int column = 0; column < in_row; ++column, ++next) {
            const Vec2 at = Vec2{column - (in_row - 1) / 2.0, row - (rows - 1) / 2.0} * kCreditPitch;
            parent.add_child("credit", at).add<CreditCard>(strings, session, credits[next]);
        }
    }
}

}  // namespace

std::string award_detail(const Strings& strings, sim::Feat feat, int amount) {
    const int seconds = (amount + sim::kStepsInSecond - 1) / sim::kStepsInSecond;
    return strings(fmt::format("award.{}.detail", static_cast<int>(feat)), sim::is_timed(feat) ? seconds : amount);
}

void add_credit_cards(GameObject& parent, const Strings& strings, const Session& session, int columns, int rows) {
    parent.add<EachFrame>([&parent, &strings, &session, columns, rows, is_shown = false](double /*dt*/) mutable {
        if (session.efforts().last() && !std::exchange(is_shown, true))
            lay_out_credits(parent, strings, session, columns, rows);
    });
}

}  // namespace piggyback::game
