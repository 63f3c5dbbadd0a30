#include "text/problem_text.hpp"

#include <set>

#include "building.hpp"
#include "piggyback/content/detail/versus.hpp"
#include "workshop/steppers.hpp"

namespace piggyback::game {
namespace {

using Problems = Building;

TEST_F(Problems, AllThatTheWorkshopCanGetWrongIsSaidInThePlayersLanguage) {
    const Strings strings(PIGGYBACK_BUILD_DIR "/share/piggyback/strings", "ko");
    std::set<std::string> said;
    const auto check = [&](const content::Level& level) {
        for (const std::string& text : level.problems) {
            const DraftProblem read = read_problem(text, level.bundle.map);
            EXPECT_NE(problem_text(strings, read), read.cause);
            said.insert(problem_text(strings, read));
        }
    };
    for (const sim::PropType* type : sim::all_prop_types()) {
        content::LevelDraft made = draft();
        const auto add = [&](const std::string& name, const std::string& value) {
            edit::Object object = palette.sample(std::string(type->name));
            object.place.y = 3 * edit::kUnitsInTile;
            object.properties[name] = value;
            made.apply(edit::Add{made.objects.rbegin()->first + 1, object});
        };
        if (type->traits.sends_signal) add("target", std::to_string(made.objects.rbegin()->first + 2));
        for (const sim::Property* property : sim::properties_of(*type)) {
            const std::string name(property->name);
            add(name, "");
            add(name, stepped(*property, stepped(*property, stepped(*property, "", 1), 1), 1));
        }
        check(shared.map()->build(made, kStockFolder));
    }
    for (const sim::Mode* game : content::versus_games()) {
        content::LevelDraft made = draft();
        made.apply(edit::Set{edit::kLevelItself, "mode", std::string(game->name)});
        check(shared.map()->build(made, kStockFolder));
    }
    EXPECT_THAT(said, testing::IsSupersetOf({strings("problem.it_needs_both"), strings("problem.it_is_put_in_leg"),
                                             strings("problem.it_goes_nowhere"),
                                             strings("problem.its_game_needs_a", strings("prop.ball"))}));
}

}  // namespace
}  // namespace piggyback::game
