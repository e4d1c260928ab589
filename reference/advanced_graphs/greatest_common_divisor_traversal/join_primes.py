class Solution:
    def canTraverseAllPairs(self, nums: list[int]) -> bool:
        if 1 in nums:
            return len(nums) == 1
        parent: dict[int, int] = {}

        def find(prime: int) -> int:
            parent.setdefault(prime, prime)
            while parent[prime] != prime:
                parent[prime] = parent[parent[prime]]
                prime = parent[prime]
            return prime

        for value in nums:
            primes = []
            factor = 2
            while factor * factor <= value:
                if value % factor == 0:
                    primes.append(factor)
                    while value % factor == 0:
                        value //= factor
                factor += 1
            if value > 1:
                primes.append(value)
            for prime in primes:
                parent[find(prime)] = find(primes[0])
        return len({find(prime) for prime in parent}) == 1
