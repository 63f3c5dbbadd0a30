#include "messages.hpp"

#include <nlohmann/json.hpp>

#include <array>
#include <limits>

#include "limits.hpp"

namespace piggyback::phones {
namespace {

using Json = nlohmann::json;

/// Reads an object's fields. One that is absent or null has its default, and one of the wrong kind is noted.
class Fields {
public:
    explicit Fields(const Json& object) : object_(object) {}

    std::string text(const char* name) {
        const Json* value = find(name);
        if (value == nullptr) return {};
        if (value->is_string()) return value->get<std::string>();
        are_valid_ = false;
        return {};
    }

    int number(const char* name, int absent) {
        const Json* value = find(name);
        if (value == nullptr) return absent;
        if (value->is_number_integer() && std::abs(value->get<double>()) <= std::numeric_limits<int>::max()) {
            return value->get<int>();
        }
        are_valid_ = false;
        return absent;
    }

    double real(const char* name, double absent, double least, double most) {
        const Json* value = find(name);
        if (value == nullptr) return absent;
        if (value->is_number() && value->get<double>() >= least && value->get<double>() <= most) {
            return value->get<double>();
        }
        are_valid_ = false;
        return absent;
    }

    bool are_valid() const { return are_valid_; }

private:
    const Json* find(const char* name) const {
        const auto found = object_.find(name);
        return found == object_.end() || found->is_null() ? nullptr : &*found;
    }

    const Json& object_;
    bool are_valid_ = true;
};

std::optional<Message> read_message(Fields& fields) {
    const std::string type = fields.text("type");
    if (type == "hello") return Hello{fields.text("secret"), fields.text("code"), fields.text("pass")};
    if (type == "keys") {
        const int held = fields.number("held", -1);
        const int pressed = fields.number("pressed", 0);
        if (held >= 0 && held < 1 << kButtons && (pressed == 0 || pressed == 1))
            return Keys{held | pressed << kTouchpadButton};
    }
    if (type == "slide") {
        const Slide slide{.fingers = fields.number("fingers", 1),
                          .x = fields.real("x", 0, -kMostWidths, kMostWidths),
                          .y = fields.real("y", 0, -kMostWidths, kMostWidths),
                          .scale = fields.real("scale", 1, 1 / kMostScale, kMostScale)};
        if (slide.fingers == 2 || (slide.fingers == 1 && slide.scale == 1)) return slide;
    }
    if (type == "command") {
        Command command{.what = fields.text("what"), .text = fields.text("text"), .number = fields.number("number", 0)};
        if (!command.what.empty()) return command;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Message> parse_message(std::string_view text) {
    if (text.size() > kMostMessageBytes) return std::nullopt;
    const Json json = Json::parse(text, nullptr, false);
    Fields fields(json);
    std::optional<Message> message = read_message(fields);
    if (!fields.are_valid()) return std::nullopt;
    return message;
}

std::string welcome_message(const std::string& pass) {
    return R"({"type":"welcome","pass":")" + pass + R"("})";
}

std::string refused_message(Refusal why) {
    constexpr std::array kNames{"secret", "code", "tries", "full", "removed", "replaced", "flood", "malformed"};
    return std::string(R"({"type":"refused","why":")") + kNames.at(static_cast<std::size_t>(why)) + R"("})";
}

std::string beat_message() {
    return R"({"type":"beat"})";
}

std::string state_message(const std::string& json) {
    return R"({"type":"state","state":)" + json + "}";
}

}  // namespace piggyback::phones
