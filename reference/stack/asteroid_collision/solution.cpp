class Solution {
public:
    vector<int> asteroidCollision(vector<int>& asteroids) {
        vector<int> left; // a stack
        for (int asteroid : asteroids) {
            bool alive = true;
            while (alive && asteroid < 0 && !left.empty() && left.back() > 0) {
                int size = left.back();
                if (size <= -asteroid) left.pop_back();
                if (size >= -asteroid) alive = false;
            }
            if (alive) left.push_back(asteroid);
        }
        return left;
    }
};
