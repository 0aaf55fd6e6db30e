#include "engine/dangerous/Career.h"

#include "engine/content/ValueText.h"
#include "engine/math/Hasher.h"

#include <numeric>

namespace sw {
namespace {

constexpr std::array ranks{Label::tr("Passenger"), Label::tr("Deckhand"), Label::tr("Lookout"), Label::tr("Gunner"),
                           Label::tr("Outrider"),  Label::tr("Warden"),   Label::tr("Marshal"), Label::tr("Lodestar")};

/// Calls `visit` with each field's key, the field, and its greatest value.
template <class Visit>
void forEachField(Career &career, Visit visit)
{
    constexpr int large = Career::mostCredits;
    visit("galaxy", career.system.galaxy, galaxyCount - 1);
    visit("system", career.system.index, systemsInAGalaxy - 1);
    visit("credits", career.credits, large);
    visit("fuel", career.fuel, fullTank);
    visit("shieldLeft", career.shield, Career::fullShield);
    visit("kills", career.kills, large);
    visit("contractsDone", career.contractsDone, large);
    for (std::size_t i = 0; i < goodTable.size(); ++i)
        visit(goodTable[i].key, career.cargo[i], 1'000'000);
    for (std::size_t i = 0; i < upgradeTable.size(); ++i)
        visit(upgradeTable[i].key, career.upgrades[i], upgradeTable[i].levels);
    visit("contract", career.hasContract, 1);
    visit("contractGalaxy", career.contract.system.galaxy, galaxyCount - 1);
    visit("contractSystem", career.contract.system.index, systemsInAGalaxy - 1);
    visit("contractPirates", career.contract.pirates, large);
    visit("contractReward", career.contract.reward, large);
}

std::string paidKey(std::size_t good)
{
    return std::string(goodTable[good].key) + "Paid";
}

/// The number that a saved text holds under a key. None if the key is missing, or its value is not a number from 0 to
/// `most`.
std::optional<int> savedNumber(std::string_view text, std::string_view key, int most)
{
    const std::string mark = ' ' + std::string(key) + ':';
    const std::size_t place = text.find(mark);
    const std::string_view rest = place == std::string_view::npos ? "" : text.substr(place + mark.size());
    const std::optional<std::uint64_t> value = parseUnsigned(rest.substr(0, rest.find(' ')), 10);
    return value && *value <= static_cast<std::uint64_t>(most) ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

} // namespace

int Career::load() const
{
    return std::accumulate(cargo.begin(), cargo.end(), 0);
}

void Career::earn(std::int64_t amount)
{
    credits = static_cast<int>(std::min<std::int64_t>(credits + amount, mostCredits));
}

int Career::fulfilContract()
{
    earn(contract.reward);
    ++contractsDone;
    hasContract = false;
    return contract.reward;
}

const Label &rankOf(int kills, const Settings &settings)
{
    // The first kill earns the second rank.
    std::size_t rank = kills > 0 ? ranks.size() - 1 : 0;
    for (int needed = settings.integer("dangerous.topRank"); rank > 1 && kills < needed; needed /= 2)
        --rank;
    return ranks[rank];
}

std::vector<CareerField> fieldsOf(const Career &career)
{
    Career copy = career;
    std::vector<CareerField> fields;
    forEachField(copy, [&fields](std::string_view key, int value, int most) { fields.push_back({key, value, most}); });
    return fields;
}

Career careerOf(std::span<const CareerField> fields)
{
    Career career;
    auto next = fields.begin();
    forEachField(career, [&next]<class Value>(std::string_view, Value &value, int) {
        value = static_cast<Value>(next++->value);
    });
    return career;
}

std::string writeCareer(const Career &career)
{
    std::string text = "version:1";
    Hasher checksum;
    for (const CareerField &field : fieldsOf(career)) {
        text.append(" ").append(field.key).append(":").append(std::to_string(field.value));
        checksum.add(field.value);
    }
    for (std::size_t i = 0; i < goodTable.size(); ++i) {
        if (career.paid[i] == 0)
            continue;
        text.append(" ").append(paidKey(i)).append(":").append(std::to_string(career.paid[i]));
        checksum.add(career.paid[i]);
    }
    return text + " checksum:" + hexText(checksum.value(), 16);
}

std::optional<Career> readCareer(std::string_view text)
{
    std::vector<CareerField> fields = fieldsOf({});
    for (CareerField &field : fields) {
        const std::optional<int> value = savedNumber(text, field.key, field.most);
        if (!value)
            return {};
        field.value = *value;
    }
    Career career = careerOf(fields);
    for (std::size_t i = 0; i < goodTable.size(); ++i)
        career.paid[i] = savedNumber(text, paidKey(i), Career::mostCredits).value_or(0);
    // Writing it again checks the version and the checksum.
    return writeCareer(career) == text ? std::optional(career) : std::nullopt;
}

} // namespace sw
