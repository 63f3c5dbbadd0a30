#include "phone_gateway.hpp"

#include <fstream>
#include <sstream>

#include "common/background_output.hpp"
#include "piggyback/net/detail/addresses_to_offer.hpp"

namespace piggyback::apps {
namespace {

std::string read_page_file(const std::filesystem::path& path) {
    std::ostringstream bytes;
    if (!(bytes << std::ifstream(path, std::ios::binary).rdbuf()))
        throw std::runtime_error("cannot read " + path.string());
    return bytes.str();
}

std::map<std::string, std::string> page_files(const std::filesystem::path& assets) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator(assets / "phone")) {
        if (entry.is_regular_file()) files["/" + entry.path().filename().string()] = read_page_file(entry.path());
    }
    for (const std::string name :
         {"art/piggy.svg", "art/markings.svg", "art/hats.svg", "art/emotes.svg", "art/icon.svg", "art/clouds.svg",
          "art/hills-near.svg", "art/hills-far.svg", "art/props/truffle.svg", "fonts/latin.ttf"}) {
        files["/" + name] = read_page_file(assets / name);
    }
    return files;
}

}  // namespace

std::shared_ptr<game::PhoneGateway> live_phone_gateway(const std::filesystem::path& assets, bool loopback,
                                                       bool prints_url) {
    auto gateway = std::make_shared<game::PhoneGateway>();
    gateway->serve = [assets, loopback](std::function<void()> on_event) {
        return phones::serve({.loopback = loopback, .files = page_files(assets), .on_event = std::move(on_event)});
    };
    gateway->addresses = [loopback] { return net::addresses_to_offer(loopback); };
    if (prints_url) {
        gateway->announce = [output = std::make_shared<BackgroundOutput>(stdout)](const std::string& url) {
            output->print("phones: " + url + "\n");
        };
    }
    return gateway;
}

}  // namespace piggyback::apps
