#include "menus/profile.hpp"

#include <algorithm>

#include "draw/portrait.hpp"
#include "piggyback/wire/text.hpp"
#include "saves/look_names.hpp"
#include "text/visible_text.hpp"
#include "ui/text_field.hpp"
#include "world/campaign_art.hpp"

namespace piggyback::game {
namespace {

constexpr int kSwatchesInRow = 8;
constexpr double kSwatchPitch = 74;
constexpr double kFirstSwatchX = -105;
constexpr double kPictureX = -305;

/// The player whom the page shows. Each change goes to the party at once, and the first player's to the settings too.
struct Wearer {
    Session& session;
    Preferences& preferences;
    const store::BufferedRecords& records;
    int slot = 0;
    bool is_first = false;

    sim::PlayerId id() const { return session.id_at(slot); }
    sim::Look worn() const { return session.look_of(id()); }
    LocalPlayer player() const { return session.local_player(slot).value_or(LocalPlayer{}); }
    /// It differs from what is worn when someone else has that.
    sim::Look chosen() const { return {player().colour.value_or(worn().colour), player().hat.value_or(worn().hat)}; }

    bool has_earned(int hat) const { return records.truffle_count() >= sim::hat_price(hat); }

    bool sits_out() const {
        const wire::Member* member = session.client().member(id());
        return member != nullptr && member->sits_out;
    }

    void rename(const std::string& typed) const {
        const std::string name = visible_text(typed);
        if (name.empty()) return;
        change(&LocalPlayer::name, name);
        if (is_first) preferences.set_name(name);
    }

    void choose_colour(int colour) const {
        change(&LocalPlayer::colour, colour);
        if (is_first) preferences.change([colour](store::Settings& saved) { saved.colour = kColourNames.at(colour); });
    }

    void choose_hat(int hat) const {
        if (!has_earned(hat)) return;
        change(&LocalPlayer::hat, hat);
        if (is_first) preferences.change([hat](store::Settings& saved) { saved.hat = kHatNames.at(hat); });
    }

    /// It must not seat anew someone who has left.
    template <typename Field, typename Value>
    void change(Field LocalPlayer::*field, const Value& value) const {
        std::optional<LocalPlayer> changed = session.local_player(slot);
        if (!changed) return;
        (*changed).*field = value;
        session.seat(slot, std::move(*changed));
    }
};

/// One colour or one hat, with a tick while it is the chosen one. A hat that is yet to be earned shows its price.
class Swatch : public Button {
public:
    static Swatch& add_colour(Ui& ui, GameObject& root, const Wearer& wearer, int colour, Vec2 at) {
        return root.add_child(fmt::format("colour.{}", kColourNames.at(colour)), at)
            .add<Swatch>(ui, wearer, &sim::Look::colour, colour, [wearer, colour] { wearer.choose_colour(colour); });
    }

    static Swatch& add_hat(Ui& ui, GameObject& root, const Wearer& wearer, int hat, Vec2 at) {
        return root.add_child(fmt::format("hat.{}", kHatNames.at(hat)), at)
            .add<Swatch>(ui, wearer, &sim::Look::hat, hat, [wearer, hat] { wearer.choose_hat(hat); });
    }

    Swatch(Ui& ui, const Wearer& wearer, int sim::Look::*part, int value, std::function<void()> choose)
        : Button(ui, {68, part == &sim::Look::hat ? 80.0 : 60.0}, "", std::move(choose)),
          wearer_(wearer),
          part_(part),
          value_(value) {}

    bool is_chosen() const { return wearer_.chosen().*part_ == value_; }

    bool is_locked() const { return part_ == &sim::Look::hat && !wearer_.has_earned(value_); }

    std::string caption() const {
        const std::string name = ui().text(object().name());
        return is_locked() ? ui().text("profile.locked", name, sim::hat_price(value_), wearer_.records.truffle_count())
                           : name;
    }

    void draw(Painter& painter) override {
        const Vec2 face = draw_background(painter);
        if (is_locked()) {
            if (!has_focus()) painter.panel(size() - Vec2{6, 6}, {kMuted, 13, 0}, place(face));
            painter.sprite(hat_sprite(value_, 0.8), place(face + Vec2{0, -2}), 0.7);
            painter.sprite(badge_sprite(Badge::truffle, 0.55), place(face + Vec2{-15, 20}));
            painter.text(std::to_string(sim::hat_price(value_)), {20, kInk, 0}, place(face + Vec2{-1, 20}));
        } else if (part_ == &sim::Look::hat) {
            draw_portrait(painter, {wearer_.worn().colour, value_}, place(face + Vec2{0, 32}).position, 0.8);
        } else {
            draw_look_badge(painter, {value_, 0}, place(face).position, 1.5);
        }
        if (is_chosen()) painter.sprite({.sheet = sheet::kTick, .size = 0.8}, place(face + size() / 2 - Vec2{8, 8}));
    }

private:
    Wearer wearer_;
    int sim::Look::*part_;
    int value_;
};

class ProfilePicture : public Drawable {
public:
    explicit ProfilePicture(const Wearer& wearer) : wearer_(wearer) {}

    void draw(Painter& painter) override {
        painter.panel({260, 280}, {kPaper, 16, 2}, place());
        draw_portrait(painter, wearer_.worn(), place({0, 120}).position, 3);
    }

private:
    Wearer wearer_;
};

/// Why the player does not get all that they might expect, or else nothing.
std::string profile_note(const Ui& ui, const Wearer& wearer) {
    const Session& session = wearer.session;
    if (!session.has_profiles()) {
        const std::vector<wire::Member>& members = session.client().roster().members;
        const auto host = std::ranges::find(members, true, &wire::Member::host);
        return host != members.end() ? ui.text("profile.old_host", session.names().of(host->id))
                                     : ui.text("profile.old_server");
    }
    if (wearer.chosen().colour != wearer.worn().colour) return ui.text("profile.colour_taken");
    if (wearer.chosen().hat != wearer.worn().hat) return ui.text("profile.hat_taken");
    return wearer.sits_out() ? ui.text("hud.sitting_out") : "";
}

void add_wearers_name(Ui& ui, GameObject& place, const Wearer& wearer) {
    constexpr Vec2 kSize{586, 52};
    const auto rename = [wearer](const std::string& typed) { wearer.rename(typed); };
    if (wearer.session.has_profiles()) {
        place.add<TextField>(ui, kSize,
                             TextField::Options{wearer.player().name, ui.text("name"), wire::kNicknameLimit, rename});
    } else {
        place.add<Button>(ui, kSize, wearer.player().name, nullptr).usable = false;
    }
}

void add_swatches(Ui& ui, GameObject& root, const Wearer& wearer) {
    for (int colour = 0; colour < sim::kColourCount; ++colour) {
        const Swatch& swatch =
            Swatch::add_colour(ui, root, wearer, colour, {kFirstSwatchX + colour * kSwatchPitch, -136});
        if (swatch.is_chosen()) ui.pages().focus(swatch.object().name());
    }
    for (int hat = 0; hat <= sim::kHatCount; ++hat) {
        const int row = hat / kSwatchesInRow;
        Swatch::add_hat(ui, root, wearer, hat, {kFirstSwatchX + hat % kSwatchesInRow * kSwatchPitch, -48.0 + row * 88});
    }
}

void add_profile(Ui& ui, GameObject& root, const Wearer& wearer) {
    Session& session = wearer.session;
    root.add_child("picture", {kPictureX, local_slots(session).size() > 1 ? -6.0 : -34.0}).add<ProfilePicture>(wearer);
    add_wearers_name(ui, root.add_child("name", {154, -210}), wearer);
    add_swatches(ui, root, wearer);

    const Vec2 size{280, 52};
    const auto toggle = [wearer] { wearer.session.sit_out(wearer.slot, !wearer.sits_out()); };
    Button& sit_out = add_button(ui, root, "profile.sit_out", {-296, 276}, toggle, size);
    sit_out.usable = session.has_profiles();
    const auto locate = [&pages = ui.pages(), wearer] {
        wearer.session.locate(wearer.id());
        pages.close_all();
    };
    add_button(ui, root, "profile.where", {0, 276}, locate, size);
    add_back_button(ui, root, {296, 276}, size);

    auto& caption = root.add_child("caption", {154, 190}).add<Label>("", TextStyle{20, kInk, 0.5, 580});
    auto& note = root.add_child("note", {0, 226}).add<Label>("", TextStyle{19, kSoftInk, 0.5, 880});
    // A choice takes a moment to come back from the host, and is not said to be taken meanwhile.
    root.add<EachFrame>(
        [&ui, wearer, &sit_out, &caption, &note, chosen = wearer.chosen(), wait = 0.0](double dt) mutable {
            constexpr double kSecondsForAnswer = 0.4;
            wait = std::exchange(chosen, wearer.chosen()) != wearer.chosen() && wearer.session.has_profiles()
                       ? kSecondsForAnswer
                       : wait - dt;
            note.text = wait > 0 ? "" : profile_note(ui, wearer);
            sit_out.label = ui.text(wearer.sits_out() ? "profile.come_back" : "profile.sit_out");
            const auto* swatch = dynamic_cast<const Swatch*>(ui.pages().focused());
            caption.text = swatch != nullptr ? swatch->caption() : "";
        });
}

/// Goes through the players at this machine.
void add_player_choice(Ui& ui, GameObject& root, const Session& session, const std::shared_ptr<int>& shown) {
    const std::vector<int> slots = local_slots(session);
    std::vector<std::string> labels;
    for (std::size_t index = 0; index < slots.size(); ++index)
        labels.push_back(ui.text("profile.player", index + 1, slots.size()));
    const auto index = static_cast<int>(std::ranges::find(slots, *shown) - slots.begin());
    const auto show = [&pages = ui.pages(), shown, slots](int chosen) {
        *shown = slots.at(chosen);
        pages.rebuild();
    };
    root.add_child("player", {kPictureX, -210})
        .add<Choice>(
            ui, Vec2{260, 52}, labels, [index] { return index; }, show);
}

}  // namespace

std::vector<int> local_slots(const Session& session) {
    std::vector<int> slots;
    for (int slot = 0; slot < session.slots(); ++slot) {
        if (session.local_player(slot)) slots.push_back(slot);
    }
    return slots;
}

Pages::Page profile_page_of(Ui& ui, Session& session, Preferences& preferences, const store::BufferedRecords& records,
                            int slot) {
    return [&, shown = std::make_shared<int>(slot)](GameObject& root) {
        const std::vector<int> slots = local_slots(session);
        if (slots.empty()) return ui.pages().back();
        if (std::ranges::count(slots, *shown) == 0) *shown = slots.front();
        add_card(root, {940, 648}, ui.text("profile"));
        if (slots.size() > 1) add_player_choice(ui, root, session, shown);
        add_profile(ui, root, {session, preferences, records, *shown, ui.couch.own_slot == *shown});
        root.add<EachFrame>([&ui, &session, slots, had_profiles = session.has_profiles()](double /*dt*/) {
            if (local_slots(session) != slots || session.has_profiles() != had_profiles) ui.pages().rebuild();
        });
    };
}

Pages::Page profile_page(Ui& ui, Session& session, Preferences& preferences, const LevelCatalog& levels) {
    return profile_page_of(ui, session, preferences, levels.records, ui.slot());
}

}  // namespace piggyback::game
