// Building together: edits, the lock, trials and changes of host.
#include "building_party.hpp"
#include "piggyback/content/detail/edit_history.hpp"
#include "piggyback/content/detail/proofs.hpp"
#include "support/sweep.hpp"

namespace piggyback::tests {
namespace {

edit::Paint dab(int x, int y = 8, std::uint32_t tile = edit::kGround) {
    return {x, y, 1, tile};
}

/// Games that edit and undo while anything goes wrong. Each also paints a row of its own, a tile at a time, which
/// nobody else touches.
class WorkshopEvening {
public:
    WorkshopEvening(std::uint32_t seed, bool locks) : party_(3, workshop_config(), seed), dice_(seed), locks_(locks) {}

    void run(int moments) {
        for (; moments > 0; --moments) {
            for (int index = 0; index < std::ssize(party_.games); ++index) work(index);
            if (dice_.below(5) == 0) disturb(*dice_.one_of(party_.running()));
            party_.lan.run(10ms * (1 + dice_.below(30)));
        }
    }

    void settle_and_check() {
        for (Process* game : party_.games) mend(*game);
        const auto is_one_party = [&] {
            const std::vector<Process*> games = party_.running();
            return std::ranges::count_if(games, &Process::is_hosting) == 1 &&
                   std::ranges::all_of(games, &Process::is_in_party);
        };
        party_.lan.run(2s);
        ASSERT_TRUE(party_.lan.run_until(is_one_party, 30s));
        party_.lan.run(2s);
        if (is_in_trial(host())) ask_for(host(), content::kWorkshopId);
        ASSERT_TRUE(party_.all_come_to(is_building));
        // A newcomer has only what the server has.
        party_.join(*host());
        party_.lan.run(3s);
        const content::LevelDraft& draft = draft_of(party_.games.back());
        for (int index = 0; index < std::ssize(party_.games); ++index) {
            if (!party_.games[index]->visit) continue;
            ASSERT_EQ(draft_of(party_.games[index]), draft) << "game " << index;
            for (int x = 0; x < marks_[index] && !locks_; ++x)
                ASSERT_EQ(draft.tile(x, RandomEdits::kRows + index), edit::kGround) << "game " << index << ", " << x;
        }
    }

private:
    static constexpr edit::Resize kLeast{40, 18};

    Process* host() const {
        const std::vector<Process*> games = party_.running();
        const auto found = std::ranges::find_if(games, &Process::is_hosting);
        return found != games.end() ? *found : nullptr;
    }

    static void mend(Process& game) {
        game.computer.set({});
        game.is_window_stuck = false;
    }

    void work(int index) {
        Process* game = party_.games[index];
        if (!game->visit || game->is_window_stuck ||
            !game->client().workshop().belongs_to(game->client().showing().level))
            return;
        if (marks_[index] < kLeast.width && dice_.below(2) == 0)
            game->visit->edit({dab(marks_[index]++, RandomEdits::kRows + index)});
        content::EditHistory& history = histories_[index];
        // Enough to fill the mailbox of a window that is stuck.
        for (int count = dice_.below(40) == 0 ? 300 : dice_.below(3); count > 0; --count) {
            const content::LevelDraft& draft = draft_of(game);
            if (dice_.below(4) == 0) {
                game->visit->edit(dice_.below(3) == 0 ? history.redo(draft) : history.undo(draft));
                continue;
            }
            const edit::Changes changes{count > 3 ? dab(dice_.below(40), 5) : dice_.next(draft, game->own(), kLeast)};
            history.begin_step();
            history.note(draft, changes);
            game->visit->edit(changes);
        }
    }

    void disturb(Process& game) {
        const bool is_whole = std::ranges::all_of(party_.running(), [&](Process* each) {
            return each->is_in_party() && !each->is_window_stuck && each->computer.side == 0 &&
                   each->visit->has_successors();
        });
        const int what = dice_.below(12);
        if (what == 0) game.computer.set({.delay = 5ms * dice_.below(20), .has_bursts = true});
        if (what == 1) game.is_window_stuck = true;
        if (what == 2) game.computer.side = 1;
        if (host() == nullptr || host()->is_window_stuck) return;
        if (what == 3) host()->computer.side = 1;
        if (what == 4 && is_whole && party_.running().size() > 2) {
            Process* leaver = dice_.below(2) == 0 ? host() : &game;
            dice_.below(2) == 0 ? leaver->kill() : leaver->quit();
        } else if (what == 5 && is_whole && party_.games.size() < 6) {
            party_.join(*host(), {.lag = 40ms, .jitter = 10ms, .loss = 0.05});
            party_.lan.run_until([&] { return is_building(party_.games.back()); }, 1s);
        } else if (what == 6 || what == 7) {
            ask_for(host(), is_in_trial(host()) ? content::kWorkshopId : content::kTrialId);
        } else if (what == 8 && locks_) {
            host()->visit->request(wire::DraftRequest{!host()->client().workshop().is_locked()});
        } else if (what > 8) {
            for (Process* each : party_.games) mend(*each);
        }
    }

    BuildingParty party_;
    RandomEdits dice_;
    bool locks_;
    std::map<int, content::EditHistory> histories_;
    std::map<int, int> marks_;
};

TEST(Workshop, LeavesEveryoneWithTheSameLevelAndAllTheirEditsWhateverGoesWrong) {
    for (int seed = 0; seed < sweep_size(4, 150); ++seed) {
        SCOPED_TRACE(seed);
        WorkshopEvening evening(seed, seed % 4 == 3);
        evening.run(120);
        evening.settle_and_check();
    }
}

TEST(Workshop, ShowsAnEditAtOnceAndSendsItAsAFewBytes) {
    BuildingParty party(2);
    std::vector<std::size_t> sizes;
    party.games[0]->visit->on_news = [&](const client::News& news) {
        EXPECT_FALSE(std::holds_alternative<client::SentLevel>(news.content) ||
                     std::holds_alternative<wire::DraftState>(news.content));
        if (const auto* heard = std::get_if<wire::Edited>(&news.content))
            sizes.push_back(wire::encode_from_server(*heard).size());
    };
    party.games[1]->visit->edit({dab(20)});
    EXPECT_EQ(draft_of(party.games[1]).tile(20, 8), edit::kGround);
    party.games[1]->visit->edit({edit::Add{66, {"gate", {500, 300, 100, 300}}}});
    EXPECT_TRUE(party.all_come_to(content::LevelDraft(draft_of(party.games[1])), 50ms));
    EXPECT_THAT(sizes, testing::ElementsAre(testing::Le(32), testing::Le(40)));
    party.games[0]->visit->on_news = nullptr;
}

TEST(Workshop, KeepsAnEditThatWasOnItsWayAsATrialBegan) {
    BuildingParty party(3);
    party.games[2]->computer.delay = 100ms;
    party.games[2]->visit->edit({dab(20)});
    party.lan.run(500ms);
    party.games[1]->visit->edit({dab(20, 8, 0)});
    party.lan.run(500ms);
    party.games[2]->visit->edit({dab(21)});
    const content::LevelDraft wanted = draft_of(party.games[2]);
    ask_for(party.games[0], content::kTrialId);
    ASSERT_TRUE(party.all_come_to(is_in_trial));
    party.lan.run(500ms);
    party.games[0]->kill();
    ASSERT_TRUE(party.lan.run_until([&] { return party.games[1]->is_hosting() && is_in_trial(party.games[1]); }, 10s));
    ask_for(party.games[1], content::kWorkshopId);
    EXPECT_TRUE(party.all_come_to(wanted));
    party.lan.run(1s);
    EXPECT_EQ(draft_of(party.games[1]), wanted) << "and one that a friend has painted over is not made again";
}

TEST(Workshop, GoesBackToTheSameLevelWhenAskedTwice) {
    BuildingParty party(1);
    party.games[0]->visit->edit({dab(20)});
    const content::LevelDraft wanted = draft_of(party.games[0]);
    for (const char* id : {content::kTrialId, content::kWorkshopId, content::kWorkshopId}) ask_for(party.games[0], id);
    party.lan.run(500ms);
    EXPECT_TRUE(party.all_come_to(wanted, 0s));
}

TEST(Workshop, TakesAllThatWasBuiltWithoutALinkAndDropsNobodyForIt) {
    BuildingParty party(2);
    party.games[1]->computer.side = 1;
    party.lan.run(2s);
    for (int count = 0; count < 30'000; ++count) party.games[1]->visit->edit({dab(count % 40, 5, 1000 + count)});
    const content::LevelDraft wanted = draft_of(party.games[1]);
    party.games[1]->computer.side = 0;
    EXPECT_TRUE(party.all_come_to(wanted, 20s));
}

TEST(Workshop, CatchesUpAWindowThatWasStuck) {
    BuildingParty party(2);
    party.games[1]->is_window_stuck = true;
    for (int count = 0; count < 700; ++count) {
        party.games[0]->visit->edit({dab(count % 40, count / 40, 1000 + count)});
        party.lan.run(5ms);
    }
    party.games[1]->is_window_stuck = false;
    EXPECT_TRUE(party.all_come_to(content::LevelDraft(draft_of(party.games[0])), 200ms));
}

TEST(Workshop, IsLockedOnlyByTheHostAndStaysSoThroughATrial) {
    BuildingParty party(2);
    const content::LevelDraft start = draft_of(party.games[0]);
    party.games[1]->visit->request(wire::DraftRequest{true});
    party.games[1]->visit->edit({dab(1)});
    party.lan.run(100ms);
    party.games[0]->visit->request(wire::DraftRequest{true});
    ask_for(party.games[0], content::kTrialId);
    ASSERT_TRUE(party.all_come_to(is_in_trial));
    ask_for(party.games[0], content::kWorkshopId);
    ASSERT_TRUE(party.all_come_to(is_building));
    EXPECT_TRUE(party.games[1]->client().workshop().is_locked());
    party.games[1]->visit->edit({dab(2)});
    party.games[0]->visit->edit({dab(3)});
    EXPECT_TRUE(party.all_come_to(edited(start, {dab(1), dab(3)})));
}

TEST(Workshop, KeepsAClearedTrialAsAProofUntilAnEditAndAgainAfterItsUndo) {
    BuildingParty party(2);
    Process* guest = party.games[1];
    guest->visit->edit({edit::Remove{2}, edit::Move{3, {0, 300, 1200, 200}}});
    ask_for(guest, content::kTrialId);
    party.lan.run(300ms);
    ASSERT_TRUE(is_building(guest) && party.games[0]->client().status().vote) << "a guest's trial is a vote";
    party.games[0]->visit->request(wire::Ballot{true});
    ASSERT_TRUE(party.all_come_to(is_in_trial));
    party.lan.run(1s);
    for (Process* game : party.games) game->keys = {sim::kUp};
    ASSERT_TRUE(party.all_come_to(is_building));

    const auto proven = [&] {
        return content::proven_sizes(guest->client().workshop().map()->build(draft_of(guest), kStockLevels));
    };
    EXPECT_EQ(proven(), std::vector{2});
    guest->visit->edit({dab(30)});
    EXPECT_EQ(proven(), std::vector<int>{});
    guest->visit->edit({dab(30, 8, 0)});
    EXPECT_EQ(proven(), std::vector{2});
}

TEST(Workshop, ComesBackFromAnArenasTrial) {
    BuildingParty party(2, workshop_config(new_level("paint")));
    party.games[1]->visit->edit({edit::Set{0, "title", "Mine"}});
    const content::LevelDraft wanted = draft_of(party.games[1]);
    ASSERT_TRUE(party.all_come_to(wanted));
    ask_for(party.games[0], content::kTrialId);
    ASSERT_TRUE(party.all_come_to(is_in_trial));
    EXPECT_EQ(content::mode_of(*party.games[1]->client().showing().level.content).name, "paint");
    EXPECT_TRUE(party.all_come_to(wanted, 200s));
}

TEST(Workshop, IsKeptByADedicatedServerWhileNobodyIsThere) {
    BuildingParty party(0, {.campaign = workshop_source(), .first_id = content::kWorkshopId});
    const Process& server = party.lan.start_server(party.lan.add_computer());
    party.join(server);
    ASSERT_TRUE(party.all_come_to(is_building));
    party.games[0]->visit->edit({dab(20)});
    const content::LevelDraft wanted = draft_of(party.games[0]);
    const std::string key = party.games[0]->client().workshop().key();
    ask_for(party.games[0], content::kTrialId);
    ASSERT_TRUE(party.all_come_to(is_in_trial));
    party.games[0]->quit();
    party.join(server);
    ASSERT_TRUE(party.all_come_to(is_in_trial));
    ask_for(party.games[1], content::kWorkshopId);
    EXPECT_TRUE(party.all_come_to(wanted));
    EXPECT_THAT(party.games[1]->client().workshop().key(), testing::AllOf(key, testing::Not(testing::IsEmpty())));
}

}  // namespace
}  // namespace piggyback::tests
