#include <algorithm>
#include <functional>
#include <map>
#include <random>
#include <utility>

#include "piggyback/client/link.hpp"

namespace piggyback::client {
namespace {

/// The simulated delay and loss in one direction.
class Lane {
public:
    Lane(const Impairment& impairment, std::uint32_t seed) : impairment_(impairment), dice_(seed) {}

    /// When each copy of a datagram arrives: usually one, none if it is lost.
    std::vector<Time> datagram_arrivals(Time now) {
        const double loss = impairment_.loss;
        const double stay_lost = std::max(loss, 1 - 1 / impairment_.burst);
        const double become_lost = loss < 1 ? loss * (1 - stay_lost) / (1 - loss) : 1;
        losing_ = chance() < (losing_ ? stay_lost : become_lost);
        if (losing_) return {};
        if (chance() < impairment_.duplicates) return {now + delay(), now + delay()};
        return {now + delay()};
    }

    /// A stream keeps its order, and a loss costs it a further round trip.
    Time stream_arrival(Time now) {
        const Time resend = chance() < impairment_.loss ? impairment_.lag : Time{};
        stream_clear_ = std::max(stream_clear_, now + delay() + resend);
        return stream_clear_;
    }

private:
    double chance() { return static_cast<double>(dice_()) / 0x1p32; }
    Time delay() { return impairment_.lag / 2 + std::chrono::duration_cast<Time>(impairment_.jitter * chance()); }

    Impairment impairment_;
    std::mt19937 dice_;
    bool losing_ = false;
    Time stream_clear_{};
};

class ImpairedLink final : public Link {
public:
    ImpairedLink(std::unique_ptr<Link> link, const Impairment& impairment)
        : link_(std::move(link)), up_(impairment, 2 * impairment.seed), down_(impairment, 2 * impairment.seed + 1) {}

    void send(const Outgoing& outgoing, Time now) override {
        link_->send(outgoing, now);
        handle_time(now);
    }

    void handle_open(Time now) override {
        link_->handle_open(now);
        handle_time(now);
    }

    void handle_stream(wire::ByteView bytes, Time now) override {
        on_the_way_.emplace(down_.stream_arrival(now),
                            [this, held = wire::Bytes(bytes)](Time at) { link_->handle_stream(held, at); });
        handle_time(now);
    }

    void handle_closed(const wire::Reason& reason, Time now) override {
        on_the_way_.emplace(down_.stream_arrival(now), [this, reason](Time at) { link_->handle_closed(reason, at); });
        handle_time(now);
    }

    void handle_datagram(wire::ByteView bytes, Time now) override {
        for (const Time arrival : down_.datagram_arrivals(now)) {
            on_the_way_.emplace(arrival,
                                [this, held = wire::Bytes(bytes)](Time at) { link_->handle_datagram(held, at); });
        }
        handle_time(now);
    }

    void handle_time(Time now) override {
        deliver(now);
        if (link_->deadline() <= now) link_->handle_time(now);
        if (wire::Bytes bytes = link_->poll_stream(); !bytes.empty()) {
            on_the_way_.emplace(up_.stream_arrival(now), [this, held = std::move(bytes)](Time) { stream_ += held; });
        }
        for (const wire::Bytes& bytes : link_->poll_datagrams()) {
            for (const Time arrival : up_.datagram_arrivals(now)) {
                on_the_way_.emplace(arrival, [this, bytes](Time) { datagrams_.push_back(bytes); });
            }
        }
        deliver(now);
    }

    /// Closing the window does not wait for pretended lag.
    void handle_stop(Time now) override {
        link_->handle_stop(now);
        on_the_way_.clear();
        stream_ += link_->poll_stream();
    }

    Time deadline() const override {
        return std::min(link_->deadline(), on_the_way_.empty() ? wire::kNever : on_the_way_.begin()->first);
    }

    wire::Bytes poll_stream() override { return std::exchange(stream_, {}); }
    std::vector<wire::Bytes> poll_datagrams() override { return std::exchange(datagrams_, {}); }
    bool is_finished() const override { return link_->is_finished(); }

private:
    void deliver(Time now) {
        while (!on_the_way_.empty() && on_the_way_.begin()->first <= now) {
            on_the_way_.extract(on_the_way_.begin()).mapped()(now);
        }
    }

    std::unique_ptr<Link> link_;
    Lane up_;
    Lane down_;
    std::multimap<Time, std::function<void(Time)>> on_the_way_;
    wire::Bytes stream_;
    std::vector<wire::Bytes> datagrams_;
};

}  // namespace

std::unique_ptr<Link> impair(std::unique_ptr<Link> link, const Impairment& impairment) {
    return std::make_unique<ImpairedLink>(std::move(link), impairment);
}

}  // namespace piggyback::client
