-- For wrk: posts the game in SAMPLE, and counts every call that fails or does not answer 9 as lost.
wrk.method = "POST"
wrk.body = os.getenv("SAMPLE")

local threads = {}
right, wrong = 0, 0

function setup(thread)
    table.insert(threads, thread)
end

function response(status, _, body)
    if status == 200 and body:find('"endTime":9,', 1, true) then
        right = right + 1
    else
        wrong = wrong + 1
    end
end

function done(summary)
    local errors = summary.errors
    local answered, lost = 0, errors.connect + errors.read + errors.write + errors.timeout
    for _, thread in ipairs(threads) do
        answered = answered + thread:get("right")
        lost = lost + thread:get("wrong")
    end
    print(string.format("right %d lost %d", answered, lost))
end
