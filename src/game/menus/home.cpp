#include "menus/menus.hpp"
#include "piggyback/content/tables.hpp"
#include "piggyback/wire/text.hpp"
#include "screens.hpp"
#include "ui/text_field.hpp"

namespace piggyback::game {
namespace {

constexpr std::size_t kAddressLimit = 260;

void join_typed(Station& station, const std::string& typed) {
    try {
        start_joining(station, wire::Address::parse(typed), station.shared.launch.password, true);
    } catch (const std::invalid_argument&) {
        station.toast(station.text("address.invalid"));
    }
}

void host_dash(Station& station) {
    host_or_explain(station);
    if (station.session) station.session->opening = wire::Proposal{wire::Motion::level, content::kDashId};
}

/// A text field that holds the focus, and two buttons below it. `submit` gets the text.
void add_question(Station& station, GameObject& root, double y, double buttons_y, TextField::Options options,
                  const std::shared_ptr<std::string>& answer, const std::function<void(const std::string&)>& submit) {
    options.text = *answer;
    options.keep = [answer](const std::string& text) { *answer = text; };
    options.submit = [answer, submit] { submit(*answer); };
    auto& field = root.add_child("answer", {0, y}).add<TextField>(station, Vec2{560, 56}, std::move(options));
    const auto press = [&field] { field.on_command(Command::accept, false); };
    add_button(station, root, "join", {145, buttons_y}, press, {270, 52});
    add_back_button(station, root, {-145, buttons_y}, {270, 52});
}

}  // namespace

void add_logo(GameObject& parent, Vec2 at, double size) {
    const double outline = std::round(size / 20);
    add_label(parent, "Piggyback", at + Vec2{0, outline * 1.3}, {.size = size, .color = kInk, .outline = outline});
    add_label(parent, "Piggyback", at, {.size = size, .color = kCoral, .outline = outline});
}

void add_name_field(Station& station, GameObject& parent, Vec2 at, Vec2 size) {
    Shared& shared = station.shared;
    const TextField::Options options{shared.name(), station.text("name"), wire::kNicknameLimit,
                                     [&shared](const std::string& name) { shared.set_name(name); }};
    parent.add_child("name", at).add<TextField>(station, size, options);
}

void home_page(Station& station, GameObject& root) {
    constexpr double kLeft = -370;
    add_logo(root, {0, -284}, 84);
    root.add_child("card", {kLeft, 16}).add<Panel>(Vec2{420, 456});
    add_label(root, station.text("name"), {kLeft - 174, -180}, {20, kSoftInk, 0});
    add_name_field(station, root, {kLeft, -134}, kButtonSize);
    add_button(station, root, "home.host", {kLeft, -38}, [&station] { host_or_explain(station); }, {360, 80});
    add_button(station, root, "home.join", {kLeft, 48}, opens(station, address_page()));
    constexpr Vec2 kHalf{174, 56};
    add_button(
        station, root, "mode.dash", {kLeft - 93, 118}, [&station] { host_dash(station); }, kHalf);
    add_button(station, root, "records", {kLeft + 93, 118}, opens(station, records_page()), kHalf);
    add_button(station, root, "settings", {kLeft - 93, 188}, opens(station, settings_page), kHalf);
    add_button(
        station, root, "home.quit", {kLeft + 93, 188}, [&station] { station.quit = true; }, kHalf);
    add_party_card(station, root, {225, 16});
    station.pages().focus("home.host");
}

Pages::Page address_page() {
    return [typed = std::make_shared<std::string>()](Station& station, GameObject& root) {
        std::vector<std::string> recent = station.shared.settings().recent_addresses;
        recent.resize(std::min(recent.size(), kRecentAddresses));
        const std::size_t rows = (recent.size() + 1) / 2;
        const double extra = recent.empty() ? 0 : 44 + 56 * static_cast<double>(rows);
        const double top = -(310 + extra) / 2;
        add_card(root, {640, -2 * top}, station.text("home.join"));
        add_label(root, station.text("address.explain"), {0, top + 92}, {20, kSoftInk, 0.5, 580});
        add_question(station, root, top + 156, top + 240, {.placeholder = "192.168.0.12", .limit = kAddressLimit},
                     typed, [&station](const std::string& text) { join_typed(station, text); });
        if (!recent.empty()) add_label(root, station.text("address.recent"), {0, top + 304}, {20, kSoftInk});
        for (std::size_t i = 0; i < recent.size(); ++i) {
            const std::size_t row = i / 2;
            const Vec2 at{i % 2 == 0 ? -145.0 : 145.0, top + 350 + 56 * static_cast<double>(row)};
            root.add_child(fmt::format("recent {}", i), at)
                .add<Button>(station, Vec2{270, 44}, wire::printable(recent[i], kAddressLimit),
                             [&station, address = recent[i]] { join_typed(station, address); });
        }
    };
}

Pages::Page password_page(const wire::Address& address, const std::string& why, bool typed) {
    return [=, password = std::make_shared<std::string>()](Station& station, GameObject& root) {
        add_card(root, {640, 310}, station.text("password"));
        add_label(root, why, {0, -63}, {20, kSoftInk, 0.5, 580});
        add_question(station, root, 1, 85, {.limit = wire::kPasswordLimit}, password,
                     [&station, address, typed](const std::string& text) {
                         station.pages().back();
                         start_joining(station, address, text, typed);
                     });
    };
}

Pages::Page confirm_page(const std::string& question, const std::string& action_key,
                         const std::function<void()>& action) {
    return [=](Station& station, GameObject& root) {
        add_card(root, {640, 230}, "");
        add_paragraph(root, question, {0, -42}, 560, 26);
        add_button(station, root, "cancel", {-145, 56}, [&station] { station.pages().back(); }, {270, 52});
        const auto confirm = [&station, action] {
            station.pages().back();
            action();
        };
        add_button(station, root, action_key, {145, 56}, confirm, {270, 52});
    };
}

Pages::Page notice_page(const std::string& title_key, const std::string& text) {
    return [=](Station& station, GameObject& root) {
        add_card(root, {760, 360}, station.text(title_key));
        add_paragraph(root, text, {0, -6}, 680);
        add_button(station, root, "ok", {0, 124}, [&station] { station.pages().back(); }, {220, 52});
    };
}

}  // namespace piggyback::game
