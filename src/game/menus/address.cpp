// Joining by a typed or a recent address.
#include "menus/fields.hpp"
#include "menus/joining.hpp"
#include "piggyback/wire/text.hpp"
#include "ui/toasts.hpp"

namespace piggyback::game {
namespace {

constexpr std::size_t kAddressLimit = 260;

}  // namespace

Pages::Page address_page(Ui& ui, Toasts& toasts, const store::Settings& settings, Joining& joining) {
    const auto join_typed = [&ui, &toasts, &joining](const std::string& text) {
        try {
            joining.join(wire::Address::parse(text), joining.given_password(), true);
        } catch (const std::invalid_argument&) {
            toasts.post(ui.text("address.invalid"));
        }
    };
    return [=, &ui, &settings, typed = std::make_shared<std::string>()](GameObject& root) {
        std::vector<std::string> recent = settings.recent_addresses;
        recent.resize(std::min(recent.size(), kRecentAddresses));
        const std::size_t rows = (recent.size() + 1) / 2;
        const double extra = recent.empty() ? 0 : 44 + 56 * static_cast<double>(rows);
        const double top = -(310 + extra) / 2;
        add_card(root, {640, -2 * top}, ui.text("home.join"));
        add_label(root, ui.text("address.explain"), {0, top + 92}, {20, kSoftInk, 0.5, 580});
        add_question(ui, root, top + 156, top + 240, {.placeholder = "192.168.0.12", .limit = kAddressLimit}, typed,
                     join_typed);
        if (!recent.empty()) add_label(root, ui.text("address.recent"), {0, top + 304}, {20, kSoftInk});
        for (std::size_t i = 0; i < recent.size(); ++i) {
            const std::size_t row = i / 2;
            const Vec2 at{i % 2 == 0 ? -145.0 : 145.0, top + 350 + 56 * static_cast<double>(row)};
            root.add_child(fmt::format("recent {}", i), at)
                .add<Button>(ui, Vec2{270, 44}, wire::printable(recent[i], kAddressLimit),
                             [join_typed, address = recent[i]] { join_typed(address); });
        }
    };
}

}  // namespace piggyback::game
